import { Minesweeper, type MinesweeperProps, Sounds, useMinesweeper } from '@minado/react';
import { useState } from 'react';

// A number counts the mines above, below, left and right of it.
const FOUR_SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

const NIGHT = { base: 'dark', covered: '#5f3dc4', ground: '#1b1535', shadow: '#2b2250' } as const;

export function StudioGame(props: MinesweeperProps) {
  const game = useMinesweeper({
    width: 11,
    height: 11,
    mines: 22,
    lives: 3,
    forgiving: true,
    neighbourhood: FOUR_SIDES,
    firstClick: 'opening',
  });
  const [score, setScore] = useState(0);
  return (
    <div>
      <p>Score: {score}</p>
      <Minesweeper
        theme={NIGHT}
        {...props}
        game={game}
        effects
        onStart={() => setScore(0)}
        onMove={(_move, _state, _game, cells) => {
          const opened = cells.filter(({ x, y }) => typeof game.cellAt(x, y) === 'number');
          setScore((before) => before + 10 * opened.length);
        }}
      />
      <Sounds game={game} ticks={false} />
    </div>
  );
}
