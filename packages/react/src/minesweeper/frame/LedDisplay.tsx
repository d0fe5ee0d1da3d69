import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { invalidProp } from '../../ui/checks.js';
import { langOf } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import { type LabelProps, resolveLabels } from '../labels.js';
import { DisplaySkin } from '../skin/partSkins.js';
import { displayProps } from './headerParts.js';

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
