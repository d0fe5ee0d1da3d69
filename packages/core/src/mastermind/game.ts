import { ORIGIN, type WithOrigin } from '../runner/origin.js';
import { Runner } from '../runner/runner.js';
import { type MastermindOptions, resolveOptions, type Settings } from './options.js';
import { Round, type Seen } from './round.js';
import { rulesOf } from './rules.js';
import type { DealResult, MastermindGame, MastermindMove } from './types.js';

/** How a game came to be where it is. */
export interface Origin {
  readonly kind: 'mastermind';
  readonly settings: Settings;
  readonly runner: Runner<Seen, MastermindMove, DealResult, Round>;
}

/** Creates a game; an easy one by default. Bad options throw a `MinadoError` at once. */
export function createMastermind(options: MastermindOptions = {}): MastermindGame {
  return openMastermind(resolveOptions(options));
}

/** Creates a game that may have been restarted before, and may begin with a code already dealt. */
export function openMastermind(
  settings: Settings,
  restarts = 0,
  firstDeal = settings.fixed,
): WithOrigin<MastermindGame, Origin> {
  const { terms, seed } = settings;
  const first = new Round(terms, firstDeal);
  const runner: Origin['runner'] = new Runner(rulesOf(settings), first, { seed, restarts });
  const { play, getState, subscribe } = runner;

  return {
    play,
    getState,
    subscribe,
    guess: (guess) => play({ type: 'guess', guess }),
    assist: () => play({ type: 'assist' }),
    restart: () => play({ type: 'restart' }),
    code: () => runner.round.dealt?.code ?? null,
    meta: () => runner.round.dealt?.meta,
    moves: () => [...runner.log],
    [ORIGIN]: () => ({ kind: 'mastermind', settings, runner }),
  };
}
