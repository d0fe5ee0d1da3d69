import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../common/checks.js';
import { PART, px, RESET } from '../common/css.js';
import type { ThemeProps } from '../common/themes.js';
import { type LookProps, useTheme } from '../common/useTheme.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { paint } from './skin/skinOf.js';

/** The props of `<LedDisplay/>`. */
export interface LedDisplayProps
  extends LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** The number to show. It stops at -99 and 999, and drops any fraction. */
  value: number;
  /** What the number counts, for `data-led` and for screen readers. Default: `mines`. */
  kind?: 'mines' | 'time' | undefined;
}

const Panel = styled.div.withConfig({ componentId: 'minado-led' })<ThemeProps>`
  ${PART}
  display: inline-flex;
  width: ${px(39)};
  height: ${px(23)};
  margin: ${px(1)};
  & > span { ${RESET} flex: 1; font: inherit; color: inherit; }
  ${paint('display')}
`;

/** A three-digit display, such as the mine counter or the clock. */
export const LedDisplay = forwardRef<HTMLDivElement, LedDisplayProps>(
  function LedDisplay(props, ref): ReactElement {
    const { value, kind = 'mines', theme, scale, locale, labels, ...rest } = props;
    if (typeof value !== 'number' || Number.isNaN(value))
      throw invalidProp('value', 'a number', value);
    const shown = Math.max(-99, Math.min(999, Math.trunc(value)));
    const digits = shown < 0 ? `-${`${-shown}`.padStart(2, '0')}` : `${shown}`.padStart(3, '0');
    const { time, minesLeft } = resolveLabels(props);
    return (
      <Panel
        role="img"
        aria-label={`${kind === 'time' ? time : minesLeft}: ${shown}`}
        lang={locale}
        {...rest}
        ref={ref}
        data-led={kind}
        data-value={shown}
        $theme={useTheme(theme)}
        $scale={scale}
      >
        {[...digits].map((digit, place) => (
          <span key={place} data-digit={digit}>
            {digit}
          </span>
        ))}
      </Panel>
    );
  },
);
