import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { invalidProp } from '../../ui/checks.js';
import { langOf } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import { type LabelProps, type Labels, resolveLabels } from '../labels.js';
import { DisplaySkin } from '../skin/Skin.js';

/** The props of `<LedDisplay/>`. */
export interface LedDisplayProps
  extends LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** The number to show. The digits stop at -99 and 999, and drop any fraction. */
  value: number;
  /** What the number counts, for `data-led` and for screen readers. Default: `mines`. */
  kind?: 'mines' | 'time' | undefined;
}

/** A display's attributes and digits. Its name and its tooltip have the true number, however large. */
export function displayProps(
  kind: 'mines' | 'time',
  value: number,
  text: Labels,
): HTMLAttributes<HTMLDivElement> {
  const whole = Math.trunc(value);
  const shown = Math.max(-99, Math.min(999, whole));
  const digits = shown < 0 ? `-${`${-shown}`.padStart(2, '0')}` : `${shown}`.padStart(3, '0');
  const name = `${kind === 'time' ? text.time : text.minesLeft}: ${whole}`;
  const attributes = { 'data-led': kind, 'data-value': shown };
  return {
    ...attributes,
    className: 'minado-led',
    role: 'img',
    'aria-label': name,
    title: whole === shown ? undefined : name,
    translate: 'no',
    children: [...digits].map((digit, place) => (
      <span key={place} data-digit={digit}>
        {digit}
      </span>
    )),
  };
}

/** A three-digit display, such as the mine counter or the clock. */
export const LedDisplay = forwardRef<HTMLDivElement, LedDisplayProps>(
  function LedDisplay(props, ref): ReactElement {
    const { value, kind = 'mines', theme, scale, locale, labels, ...rest } = props;
    if (typeof value !== 'number' || Number.isNaN(value))
      throw invalidProp('value', 'a number', value);
    const look = useLook(props, ref);
    const display = displayProps(kind, value, resolveLabels(props));
    return (
      <DisplaySkin
        lang={langOf(props)}
        {...display}
        {...rest}
        {...look}
        className={`minado-led ${look.className}`}
      />
    );
  },
);
