import { Minesweeper, type MinesweeperProps } from '@minado/react';
import { useState } from 'react';

/** Its props reach the game, so a test can fix the board. */
export function Gate(props: MinesweeperProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Minesweeper {...props} onEnd={({ status }) => setOpen(status === 'won')} />
      <p>
        <button type="button" disabled={!isOpen}>
          Continue
        </button>
      </p>
    </>
  );
}
