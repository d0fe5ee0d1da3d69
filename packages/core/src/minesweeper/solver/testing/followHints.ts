import { createGame } from '../../game.js';
import { dealNoGuess, type Hint, hint, type NoGuessRequest, positionOf } from '../index.js';
import { checkProof } from './proofChecker.js';

/** Wins a no-guess board by its hints, checks each proof, and returns the hints. */
export function followHints(request: NoGuessRequest): Hint[] {
  const { topology, start } = request;
  const layout = dealNoGuess(request);
  const game = createGame({ layout, topology });
  game.reveal(start.x, start.y);
  const hints: Hint[] = [];
  while (game.getState().status === 'playing') {
    const position = positionOf(game);
    const step = hint(position)!;
    if (step.action === 'guess' || (layout[step.y]![step.x] === '*') !== (step.action === 'flag'))
      throw new Error(`A wrong hint for ${JSON.stringify(position)}`);
    if (step.reason.proof) checkProof(position, position.flags ?? [], step);
    hints.push(step);
    game[step.action === 'flag' ? 'mark' : 'reveal'](step.x, step.y);
  }
  return hints;
}
