import {
  Minesweeper,
  type MinesweeperProps,
  useAutoplay,
  useHint,
  useMinesweeper,
  useProbabilities,
} from '@minado/react';
import { useState } from 'react';

export function Coach(props: MinesweeperProps) {
  const game = useMinesweeper({ noGuess: true });
  const [isPlaying, setPlaying] = useState(false);
  const hint = useHint(game);
  const analysis = useProbabilities(game);
  useAutoplay(game, isPlaying);
  const mines = analysis?.probabilities.filter((chance) => chance === 1).length ?? 0;
  return (
    <>
      <Minesweeper {...props} game={game} />
      <p>
        <button type="button" onClick={hint.request} disabled={hint.status === 'thinking'}>
          Show me a move
        </button>{' '}
        <button type="button" onClick={() => setPlaying(!isPlaying)}>
          {isPlaying ? 'Stop' : 'Play for me'}
        </button>
      </p>
      <p>Mines that can be proved now: {mines}</p>
    </>
  );
}
