// A cell as React renders it, on a board, in a diagram or alone. The painter makes the same DOM.
import type { CellState } from '@minado/core';
import type { HTMLAttributes, ReactNode } from 'react';
import { CustomArt } from '../skin/custom.js';
import { canSink, cellText } from './cells.js';

interface CellContent {
  state: CellState;
  x?: number | undefined;
  y?: number | undefined;
  pressed?: boolean | undefined;
  start?: boolean | undefined;
  /** What a screen reader calls the cell. */
  name: string;
  icon: ReactNode;
  /** What `renderCell` drew, which takes the place of an icon. */
  drawn?: ReactNode;
}

export function cellProps(cell: CellContent): HTMLAttributes<HTMLDivElement> {
  const { state, x, y, pressed, start, name, icon, drawn } = cell;
  const custom = drawn === undefined ? icon : drawn;
  const blankTile = canSink(state) || state === 'flag' ? 'closed' : 'open';
  const text = cellText(state, name);
  const data = {
    'data-x': x,
    'data-y': y,
    'data-state': state,
    'data-pressed': pressed && canSink(state) ? '' : undefined,
    'data-start': start ? '' : undefined,
    'data-custom': custom === undefined ? undefined : blankTile,
  };
  return {
    ...data,
    className: 'minado-cell',
    children:
      custom === undefined ? (
        text
      ) : (
        <>
          {text}
          <CustomArt isIcon={drawn === undefined}>{custom}</CustomArt>
        </>
      ),
  };
}
