import { Board, Diagram, type DiagramProps, useGameState, useMinesweeper } from '@minado/react';

const PROMPTS = {
  ready: 'Your turn. Open the three safe cells.',
  dealing: '',
  playing: 'That one was safe. Keep going.',
  won: 'That is the pattern. Well done!',
  lost: 'That was a mine. Look at the picture again.',
};

export function Lesson(look: Pick<DiagramProps, 'theme' | 'locale' | 'scale'>) {
  // The layout says where the mines are, and the position says what shows.
  const game = useMinesweeper({ layout: ['.*.*.', '.....'], position: ['.....', '11211'] });
  const status = useGameState(game, (state) => state.status);
  return (
    <article style={{ maxWidth: 480, lineHeight: 1.5 }}>
      <h2>The 1-2-1 pattern</h2>
      <p>
        The 2 needs two mines among three cells. If the middle one were a mine, both 1s would be
        complete, and the second mine would have nowhere to go. So the mines lie above the 1s.
      </p>
      <Diagram {...look} rows={['F.F', '121']} highlights={[{ x: 1, y: 0, color: 'green' }]} />
      <p role="status">{PROMPTS[status]}</p>
      <Board {...look} game={game} />
      <p>
        <button type="button" onClick={game.restart} disabled={status === 'ready'}>
          Try again
        </button>
      </p>
    </article>
  );
}
