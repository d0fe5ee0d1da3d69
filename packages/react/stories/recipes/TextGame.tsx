import { createGame } from '@minado/core';
import { bestMove, positionOf } from '@minado/core/solver';

function playWithSolver(seed: number) {
  const game = createGame({ seed });
  let moves = 0;
  while (['ready', 'playing'].includes(game.getState().status)) {
    const { x, y } = bestMove(positionOf(game));
    game.reveal(x, y);
    moves++;
  }
  return [...positionOf(game).rows, '', `The solver ${game.getState().status} in ${moves} moves.`];
}

export function TextGame() {
  return <pre>{playWithSolver(3).join('\n')}</pre>;
}
