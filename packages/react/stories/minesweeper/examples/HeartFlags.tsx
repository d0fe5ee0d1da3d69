import { type CellInfo, Minesweeper, type MinesweeperProps } from '@minado/react';

// Outside the component, so that a render does not draw every cell again.
const renderCell = ({ state }: CellInfo) =>
  state === 'flag' ? <span style={{ color: 'pink' }}>♥</span> : undefined;

export function HeartFlags(props: MinesweeperProps) {
  return <Minesweeper {...props} renderCell={renderCell} labels={{ flag: 'Heart' }} />;
}
