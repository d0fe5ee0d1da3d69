import { type MinesweeperOptions, useMinesweeper } from '@minado/react';
import { MinesweeperWindow } from '@minado/react/window';
import { useState } from 'react';

export function Game() {
  const [options, setOptions] = useState<MinesweeperOptions>({ level: 'beginner' });
  const game = useMinesweeper(options);
  return <MinesweeperWindow game={game} onNewGame={setOptions} />;
}
