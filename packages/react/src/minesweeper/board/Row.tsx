// biome-ignore-all lint/a11y/useSemanticElements: a table's layout is too slow for thousands of cells
// biome-ignore-all lint/a11y/useFocusableInteractive: a grid's cells take the focus, not its rows
import type { BoardView } from '@minado/core';
import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import { usePressedGame } from '../input/press.js';
import type { CellNames } from '../labels.js';
import { type CellInfo, type Icons, iconOf, type RenderCell } from '../skin/custom.js';
import { cellProps } from './cellProps.js';
import { cellReader, gapOf } from './cells.js';
import { spread } from './useViewport.js';

interface GridCellProps extends CellInfo {
  name: string;
  gap: number;
  isTabStop: boolean;
  renderCell: RenderCell | undefined;
  icon: ReactNode;
}

const GridCell = memo(function GridCell(props: GridCellProps): ReactElement {
  const { x, y, state, pressed, start, name, gap, isTabStop, renderCell } = props;
  // A roving focus or a scroll is no reason to call the host again.
  const drawn = useMemo(
    () => renderCell?.({ x, y, state, pressed, start }),
    [renderCell, x, y, state, pressed, start],
  );
  return (
    <div
      {...cellProps({ ...props, drawn })}
      role="gridcell"
      aria-colindex={x + 1}
      aria-label={name}
      tabIndex={isTabStop ? 0 : -1}
      style={gap ? { marginLeft: gapOf(gap) } : undefined}
    />
  );
});

interface RowProps {
  game: BoardView;
  y: number;
  gap: number;
  fromX: number;
  toX: number;
  isShifted: boolean;
  /** This row of the board's shape, if it has one. */
  outline: string | undefined;
  /** The column of the board's tab stop if it is in this row, and -1 if not. */
  tabStopX: number;
  names: CellNames;
  renderCell: RenderCell | undefined;
  icons: Icons | undefined;
}

/**
 * Subscribes for all its cells, which costs far less than a subscription each. When a move changes
 * some of them, the others are skipped by `memo`.
 */
export const Row = memo(function Row(props: RowProps): ReactElement {
  const { game, y, gap, fromX, toX, isShifted, tabStopX, names, renderCell, icons } = props;
  const columns = spread(fromX, toX, tabStopX, props.outline);
  const readCells = (): CellInfo[] => {
    const read = cellReader(game);
    return columns.map(([x]) => read(x, y));
  };
  usePressedGame(
    game,
    () => `${readCells().map(({ state, pressed, start }) => [state, pressed, start])}`,
  );

  return (
    <div
      className="minado-row"
      role="row"
      aria-rowindex={y + 1}
      data-shifted={isShifted ? '' : undefined}
      style={gap ? { marginTop: gapOf(gap) } : undefined}
    >
      {readCells().map((cell, place) => (
        <GridCell
          key={cell.x}
          {...cell}
          name={names[cell.start ? 'start' : cell.state]}
          gap={columns[place]?.[1] ?? 0}
          isTabStop={cell.x === tabStopX}
          renderCell={renderCell}
          icon={iconOf(cell.state, icons)}
        />
      ))}
    </div>
  );
});
