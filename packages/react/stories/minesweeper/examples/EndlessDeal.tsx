import { Minesweeper, type MinesweeperProps, useMinesweeper } from '@minado/react';
import { useEffect } from 'react';

export function EndlessDeal(props: MinesweeperProps) {
  const game = useMinesweeper({ deal: () => new Promise(() => {}) });
  // The first click asks for the deal.
  useEffect(() => game.reveal(4, 4), [game]);
  return <Minesweeper {...props} game={game} />;
}
