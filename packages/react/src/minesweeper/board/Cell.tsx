import type { CellState } from '@minado/core';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { lookUp } from '../../ui/checks.js';
import { langOf } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import { cellNames, type LabelProps, resolveLabels } from '../labels.js';
import { checkIcons, type IconProps, iconOf } from '../skin/custom.js';
import { CellSkin } from '../skin/partSkins.js';
import { cellProps } from './cellProps.js';

/** The props of `<Cell/>`. */
export interface CellProps
  extends LookProps,
    LabelProps,
    IconProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** What the cell shows, as `game.cellAt` or `useCell` gives it. */
  state: CellState;
  /** Sinks a covered cell or a `?`, as under a held button. Default: false. */
  pressed?: boolean | undefined;
  /** Marks a covered cell as the one that must open first. Default: false. */
  start?: boolean | undefined;
  /** The column, for `data-x`. */
  x?: number | undefined;
  /** The row, for `data-y`. */
  y?: number | undefined;
}

/**
 * One cell, for a legend, a line of text or a grid of your own. It plays nothing by itself. Its role is
 * `gridcell`; outside a grid, pass `role="img"`.
 */
export const Cell = forwardRef<HTMLDivElement, CellProps>(function Cell(props, ref): ReactElement {
  const { state, pressed, start, x, y, icons, theme, scale, locale, labels, ...rest } = props;
  const isStart = start && state === 'covered';
  const names = cellNames(resolveLabels(props));
  const name = lookUp<string>('state', names, isStart ? 'start' : String(state));
  checkIcons(icons);
  const look = useLook(props, ref);
  return (
    <CellSkin
      as="span"
      translate="no"
      role="gridcell"
      aria-label={name}
      lang={langOf(props)}
      {...rest}
      {...cellProps({ state, x, y, pressed, start: isStart, name, icon: iconOf(state, icons) })}
      {...look}
      className={`minado-cell ${look.className}`}
    />
  );
});
