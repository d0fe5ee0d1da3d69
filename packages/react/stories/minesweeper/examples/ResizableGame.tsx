import { Minesweeper, type MinesweeperProps } from '@minado/react';

export function ResizableGame(props: MinesweeperProps) {
  return (
    <div
      style={{ width: 300, height: 320, resize: 'both', overflow: 'hidden', border: '1px dashed' }}
    >
      <Minesweeper {...props} />
    </div>
  );
}
