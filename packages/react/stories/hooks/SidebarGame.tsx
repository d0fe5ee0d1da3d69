import {
  Board,
  type BoardProps,
  FaceButton,
  LedDisplay,
  useElapsed,
  useFace,
  useGameState,
  useMinesweeper,
} from '@minado/react';

export function SidebarGame(look: Pick<BoardProps, 'theme' | 'locale' | 'scale'>) {
  const game = useMinesweeper({ level: 'beginner', firstClick: 'opening' });
  const { status, minesLeft, canUndo, paused } = useGameState(game);
  const seconds = useElapsed(game) / 1000;
  const face = useFace(game);
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      <Board {...look} game={game} />
      <div style={{ display: 'grid', gap: 8, alignContent: 'start', justifyItems: 'center' }}>
        <FaceButton {...look} face={face} onClick={game.restart} />
        <LedDisplay {...look} value={minesLeft} />
        <LedDisplay {...look} value={seconds} kind="time" />
        <button type="button" onClick={game.undo} disabled={!canUndo}>
          Undo
        </button>
        <button type="button" onClick={game.pause} disabled={status !== 'playing' || paused}>
          Pause
        </button>
      </div>
    </div>
  );
}
