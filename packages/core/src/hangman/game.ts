import { ORIGIN, type WithOrigin } from '../runner/origin.js';
import { Runner } from '../runner/runner.js';
import { resolveOptions, type Settings } from './options.js';
import { Round, type Seen } from './round.js';
import { rulesOf } from './rules.js';
import type { Dealt } from './secret.js';
import type { HangmanGame, HangmanMove, HangmanOptions } from './types.js';

/** How a game came to be where it is. */
export interface Origin {
  readonly kind: 'hangman';
  readonly settings: Settings;
  readonly runner: Runner<Seen, HangmanMove, Dealt, Round>;
}

/** Creates a game, which is `ready` until `start()`. Bad options throw a `MinadoError` at once. */
export function createHangman(options: HangmanOptions = {}): HangmanGame {
  return openHangman(resolveOptions(options));
}

/** Creates a game that may have been restarted before, and may begin with its words already dealt. */
export function openHangman(
  settings: Settings,
  restarts = 0,
  firstDeal: Dealt | null = null,
): WithOrigin<HangmanGame, Origin> {
  const { seed } = settings;
  const first = new Round(settings, firstDeal);
  const runner: Origin['runner'] = new Runner(rulesOf(settings), first, { seed, restarts });
  const { play, getState, subscribe } = runner;

  return {
    play,
    getState,
    subscribe,
    start: () => play({ type: 'start' }),
    guess: (letter) => play({ type: 'guess', letter }),
    next: () => play({ type: 'next' }),
    stop: () => play({ type: 'stop' }),
    restart: () => play({ type: 'restart' }),
    moves: () => [...runner.log],
    secret: () => runner.round.dealt?.secret ?? settings.source().secret,
    meta: () => runner.round.dealt?.meta,
    [ORIGIN]: () => ({ kind: 'hangman', settings, runner }),
  };
}
