import { checkChoice, checkFunction, checkWholeNumber } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import type { Seed } from '../common/random.js';
import { decodeJson, encodeJson, type SaveFormat, seal, unseal } from '../common/save.js';
import { ORIGIN } from '../runner/origin.js';
import { originOf } from '../runner/originOf.js';
import { restore } from '../runner/restore.js';
import { checkCode } from './codes.js';
import { type Origin, openMastermind } from './game.js';
import { type MastermindOptions, resolveOptions } from './options.js';
import type { Measures } from './presets.js';

import type { Deal, MastermindGame } from './types.js';

const FORMAT: SaveFormat = { kind: 'mastermind', version: 1, maxLength: 20_000 };
const ASSIST = 'assist';

interface Saved extends Measures {
  readonly seed: Seed;
  readonly restarts: number;
  /** Null until it is dealt. */
  readonly code: string | null;
  /** Whether the code is the host's own, which a restart repeats. */
  readonly fixed: boolean;
  readonly meta?: unknown;
  /** Each is a guess, or `ASSIST`. */
  readonly moves: readonly string[];
}

const REQUIRED = ['digits', 'colors', 'attempts', 'rule', 'seed', 'code'] as const;

/** The game as versioned text that is safe in a URL. It holds the code, barely hidden. */
export function saveMastermind(game: MastermindGame): string {
  const { settings, runner } = originOf<Origin>('mastermind', game);
  const { digits, colors, attempts, rule } = settings.terms;
  const saved: Saved = {
    ...{ digits, colors, attempts, rule },
    seed: settings.seed,
    restarts: runner.restarts,
    code: game.code(),
    fixed: settings.fixed !== null,
    meta: game.meta(),
    moves: game.moves().map((move) => (move.type === 'guess' ? move.guess : ASSIST)),
  };
  return seal(FORMAT, encodeJson(saved));
}

/**
 * The game where it left off. `deal` supplies the codes that are still to be dealt. A save that
 * cannot be read throws `invalid-save`, `newer-version` or `too-large`.
 */
export function loadMastermind(
  text: string,
  options: Pick<MastermindOptions, 'deal'> = {},
): MastermindGame {
  const deal = options?.deal === undefined ? undefined : checkFunction('deal', options.deal);
  return unseal(FORMAT, text, (body) => open(decodeJson(body) as Saved, deal));
}

function open(saved: Saved, deal: Deal | undefined): MastermindGame {
  const missing = REQUIRED.find((name) => saved?.[name] === undefined);
  if (missing) throw new Error(`it has no ${missing}.`);
  const { digits, colors, attempts, rule, seed, code, fixed, meta, moves } = saved;
  const settings = resolveOptions({ digits, colors, attempts, rule, seed, deal });
  checkChoice('fixed', fixed, [true, false]);
  if (fixed || code !== null) checkCode('invalid-save', 'code', code!, settings.terms);
  if (!Array.isArray(moves)) throw invalid('invalid-save', 'moves', 'a list', moves);

  const dealt = code === null ? null : { code, meta };
  const game = openMastermind(
    { ...settings, fixed: fixed ? dealt : null },
    checkWholeNumber('invalid-save', 'restarts', saved.restarts, 0, Number.MAX_SAFE_INTEGER),
    dealt,
  );
  restore(
    game[ORIGIN]().runner,
    moves.map((guess) => (guess === ASSIST ? { type: 'assist' } : { type: 'guess', guess })),
  );
  return game;
}
