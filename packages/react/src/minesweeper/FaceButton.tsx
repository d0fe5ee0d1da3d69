import { type ButtonHTMLAttributes, forwardRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { checkChoice } from '../common/checks.js';
import { PART, px } from '../common/css.js';
import type { ThemeProps } from '../common/themes.js';
import { type LookProps, useTheme } from '../common/useTheme.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { FACES, type Face } from './skin/skin.js';
import { paint } from './skin/skinOf.js';

/** The props of `<FaceButton/>`. */
export interface FaceButtonProps
  extends LookProps,
    LabelProps,
    Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'children'> {
  /** The mood, as `useFace` gives it. Default: `happy`. */
  face?: Face | undefined;
  /** Holds the button down. It also sinks by itself under a press. */
  pressed?: boolean | undefined;
}

const Smiley = styled.button.withConfig({ componentId: 'minado-face' })<ThemeProps>`
  ${PART}
  display: inline-block;
  width: ${px(24)};
  height: ${px(24)};
  margin: ${px(1)};
  overflow: visible;
  appearance: none;
  &::before { content: ''; position: absolute; inset: ${px(-1)}; }
  &:focus-visible { outline: 2px solid ${({ $theme }) => $theme.focus}; outline-offset: ${px(1.5)}; }
  ${paint('face')}
`;

/** The smiley button. Give it `onClick={game.restart}`. */
export const FaceButton = forwardRef<HTMLButtonElement, FaceButtonProps>(
  function FaceButton(props, ref): ReactElement {
    const { face = 'happy', pressed, theme, scale, locale, labels, ...rest } = props;
    checkChoice('face', FACES, face);
    return (
      <Smiley
        type="button"
        aria-label={resolveLabels(props).newGame}
        lang={locale}
        {...rest}
        ref={ref}
        data-face={face}
        data-pressed={pressed ? '' : undefined}
        $theme={useTheme(theme)}
        $scale={scale}
      />
    );
  },
);
