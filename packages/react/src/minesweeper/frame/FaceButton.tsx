import { type ButtonHTMLAttributes, forwardRef, type ReactElement } from 'react';
import { checkChoice } from '../../ui/checks.js';
import { langOf } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import { type LabelProps, resolveLabels } from '../labels.js';
import { checkIcons, type IconProps } from '../skin/custom.js';
import { FACES, type Face } from '../skin/icons.js';
import { FaceSkin } from '../skin/partSkins.js';
import { moodOf } from './headerParts.js';

/** The props of `<FaceButton/>`. */
export interface FaceButtonProps
  extends LookProps,
    LabelProps,
    IconProps,
    Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'children'> {
  /** The mood, as `useFace` gives it. Default: `happy`. */
  face?: Face | undefined;
  /** Holds the button down. It also sinks by itself under a press. Default: false. */
  pressed?: boolean | undefined;
}

/** The smiley button. Give it `onClick={game.restart}`. */
export const FaceButton = forwardRef<HTMLButtonElement, FaceButtonProps>(
  function FaceButton(props, ref): ReactElement {
    const { face = 'happy', pressed, icons, theme, scale, locale, labels, ...rest } = props;
    checkChoice('face', FACES, face);
    checkIcons(icons);
    const look = useLook(props, ref);
    return (
      <FaceSkin
        as="button"
        type="button"
        aria-label={resolveLabels(props).newGame}
        lang={langOf(props)}
        {...rest}
        {...look}
        className={`minado-face ${look.className}`}
        data-face={face}
        data-pressed={pressed ? '' : undefined}
      >
        {moodOf(face, icons)}
      </FaceSkin>
    );
  },
);
