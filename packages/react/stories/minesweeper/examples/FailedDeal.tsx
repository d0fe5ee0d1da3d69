import { Minesweeper, type MinesweeperProps, useMinesweeper } from '@minado/react';
import { useEffect } from 'react';

export function FailedDeal(props: MinesweeperProps) {
  const game = useMinesweeper({ deal: () => Promise.reject(new Error('Offline')) });
  // The first click asks for the deal.
  useEffect(() => game.reveal(4, 4), [game]);
  return <Minesweeper {...props} game={game} />;
}
