import { checkChoice, checkWholeNumber } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import { decodeJson, encodeJson, type SaveFormat, seal, unseal } from '../common/save.js';
import { ORIGIN, originOf } from '../runner/origin.js';
import { restore } from '../runner/restore.js';
import { type Origin, openHangman } from './game.js';
import { resolveOptions, type Settings } from './options.js';
import { checkSecret, type DealtWord } from './secret.js';
import type { HangmanGame, HangmanMove, HangmanOptions } from './types.js';
import type { Language } from './wordList.js';

const FORMAT: SaveFormat = { kind: 'hangman', version: 1, maxLength: 200_000 };
const SOURCES = ['deal', 'own-list', 'fixed'] as const;
const SYMBOLS = { start: '^', next: '>', stop: '.' } as const;

interface Body {
  level: Level;
  language: Language;
  seed: Seed;
  restarts: number;
  source: (typeof SOURCES)[number];
  secret: readonly DealtWord[] | null;
  meta?: unknown;
  /** One character a move: a guessed letter, or one of `SYMBOLS`. */
  moves: string;
}

const symbolOf = (move: HangmanMove): string =>
  move.type === 'guess' ? move.letter : SYMBOLS[move.type];

function moveOf(symbol: string): HangmanMove {
  const type = (['start', 'next', 'stop'] as const).find((name) => SYMBOLS[name] === symbol);
  return type ? { type } : { type: 'guess', letter: symbol };
}

/** A game as versioned text that is safe in a URL. It holds the match's words, in the clear. */
export function saveHangman(game: HangmanGame): string {
  const { settings, runner } = originOf<Origin>('hangman', game);
  const { level, language } = game.getState();
  const dealtSource = runner.round.dealt?.isKnown ? 'own-list' : 'deal';
  const body: Body = {
    ...{ level, language, seed: settings.seed, restarts: runner.restarts },
    source: settings.secret ? 'fixed' : dealtSource,
    secret: game.secret(),
    meta: game.meta(),
    moves: game.moves().map(symbolOf).join(''),
  };
  return seal(FORMAT, encodeJson(body));
}

type LoadOptions = Pick<HangmanOptions, 'deal' | 'words' | 'language'>;

function open(body: Body, options: LoadOptions, later: Settings): HangmanGame {
  if (typeof body?.moves !== 'string') throw invalid('invalid-save', 'moves', 'text', body?.moves);
  // A missing option would take its default, and pass.
  const missing = (['level', 'language', 'seed'] as const).find((key) => body[key] === undefined);
  if (missing) throw new Error(`it has no ${missing}.`);
  const { level, language, seed, moves, meta } = body;
  const source = checkChoice('source', body.source, SOURCES);
  const restarts = checkWholeNumber('invalid-save', 'restarts', body.restarts, 0, 2 ** 32);

  const secret = source === 'fixed' ? (body.secret ?? []) : undefined;
  const saved = resolveOptions({ level, language, seed, secret });
  const { deal, words } = later;
  const isDealt = moves !== '' || (!secret && Boolean(body.secret));
  const dealt = isDealt && {
    secret: checkSecret(body.secret ?? []),
    language,
    meta,
    isKnown: source === 'own-list',
  };
  const game = openHangman(
    { ...saved, deal, words, language: (options.language ? later : saved).language },
    restarts,
    dealt || null,
  );
  restore(game[ORIGIN]().runner, [...moves].map(moveOf));
  return game;
}

/**
 * Opens a saved game where it left off, by playing its moves again. The options are for the matches
 * after it, since a save holds neither `deal` nor `words`. A bad save throws a `MinadoError`.
 */
export function loadHangman(text: string, options: LoadOptions = {}): HangmanGame {
  const later = resolveOptions(options);
  return unseal(FORMAT, text, (bytes) => open(decodeJson(bytes) as Body, options, later));
}
