import type { CellState } from '@minado/core';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { lookUp } from '../common/checks.js';
import { PART, scaleRule } from '../common/css.js';
import type { ThemeProps } from '../common/themes.js';
import { type LookProps, useTheme } from '../common/useTheme.js';
import { canSink, cellStyles, cellText, focusRing } from './cellStyles.js';
import { cellNames, type LabelProps, resolveLabels } from './labels.js';

/** The props of `<Cell/>`. */
export interface CellProps
  extends LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** What the cell shows, as `game.cellAt` or `useCell` gives it. */
  state: CellState;
  /** Sinks a covered cell or a `?`, as under a held button. */
  pressed?: boolean | undefined;
  /** Marks a covered cell as the one that must open first. */
  start?: boolean | undefined;
  /** The column, for `data-x`. */
  x?: number | undefined;
  /** The row, for `data-y`. */
  y?: number | undefined;
}

const Tile = styled.div.withConfig({ componentId: 'minado-cell' })<ThemeProps>`
  ${PART}
  display: inline-block;
  overflow: hidden;
  ${({ $theme, $scale }) => scaleRule($scale) + cellStyles($theme)}
  &:focus-visible { ${({ $theme }) => focusRing($theme)} }
`;

/**
 * One cell, for a legend or a grid of your own. It plays nothing by itself. Its role is
 * `gridcell`; outside a grid, pass `role="img"`.
 */
export const Cell = forwardRef<HTMLDivElement, CellProps>(function Cell(props, ref): ReactElement {
  const { state, pressed, start, x, y, theme, scale, locale, labels, ...rest } = props;
  const isStart = start && state === 'covered';
  const names = cellNames(resolveLabels(props));
  const name = lookUp<string>('state', names, isStart ? 'start' : String(state));
  return (
    <Tile
      role="gridcell"
      aria-label={name}
      lang={locale}
      {...rest}
      ref={ref}
      data-x={x}
      data-y={y}
      data-state={state}
      data-pressed={pressed && canSink(state) ? '' : undefined}
      data-start={isStart ? '' : undefined}
      $theme={useTheme(theme)}
      $scale={scale}
    >
      {cellText(state, name)}
    </Tile>
  );
});
