import { MinadoError } from '../common/errors.js';
import type { Round } from './rules.js';
import type { Runner } from './runner.js';

/**
 * Plays a saved log on a new game, with no deal and no events, and sets its clock to `elapsed`. Throws
 * unless the game would have logged every move just as it is given.
 */
export function restore<Seen extends object, Move extends { type: string }, Secret>(
  runner: Runner<Seen, Move, Secret, Round<Seen, Move, Secret>>,
  moves: readonly (NoInfer<Move> & { time?: number })[],
  { elapsed, afterEach }: { elapsed?: number | undefined; afterEach?(move: Move): void } = {},
): void {
  const { round, rules, log, isTimed } = runner;
  let clock = 0;
  const canReach = (time: unknown): time is number =>
    time === clock ||
    (round.isTicking === true && Number.isSafeInteger(time) && Number(time) > clock);
  const refusal = ({ type }: Move, when: string): MinadoError =>
    new MinadoError('invalid-save', `Move ${log.length + 1} (${type}) cannot be made ${when}.`);

  for (const given of moves) {
    const move = rules.check(given, round);
    const time = isTimed ? given.time : 0;
    if (round.needsSecret(move, true)) throw refusal(move, 'before the game is dealt');
    if (!canReach(time)) throw refusal(move, 'at that time');
    if (!round.apply(move)) throw refusal(move, 'at that point of the game');
    clock = time;
    runner.record(move, time);
    afterEach?.(move);
  }
  if (!canReach(elapsed ?? clock)) throw new Error('its clock ran while the game stood still.');
  runner.goOnFrom(elapsed ?? clock);
}
