import { Minesweeper, useMinesweeper } from '@minado/react';

export function PausableGame() {
  const game = useMinesweeper({ level: 'expert' });
  return (
    <>
      <Minesweeper game={game} />
      <button onClick={game.pause}>Pause</button>
    </>
  );
}
