import { Board, FaceButton, LedDisplay, useFace, useGameState, useMinesweeper } from '@minado/react';

export function MyGame() {
  const game = useMinesweeper({ level: 'intermediate' });
  const minesLeft = useGameState(game, (state) => state.minesLeft);
  return (
    <>
      <LedDisplay value={minesLeft} />
      <FaceButton face={useFace(game)} onClick={game.restart} />
      <Board game={game} />
    </>
  );
}
