import { checkChoice, checkWholeNumber } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import { decodeJson, encodeJson, type SaveFormat, seal, unseal } from '../common/save.js';
import { ORIGIN } from '../runner/origin.js';
import { originOf } from '../runner/originOf.js';
import { restore } from '../runner/restore.js';
import { alphabetOfVersion1 } from './alphabets.js';
import { type Origin, openHangman } from './game.js';
import { placesOf } from './letters.js';
import { resolveOptions, resolveTerms, type Settings, type Terms } from './options.js';
import { checkDealtWords, checkWords, type DealtWord } from './secret.js';
import type { HangmanGame, HangmanMove, HangmanOptions } from './types.js';
import { checkTag, LANGUAGES } from './wordList.js';

const FORMAT: SaveFormat = { kind: 'hangman', version: 2, maxLength: 10_000_000 };
const SOURCES = ['deal', 'own-list', 'fixed'] as const;
const SYMBOLS = { start: '^', next: '>', stop: '.' } as const;

interface Body {
  level: Level;
  language: string;
  seed: Seed;
  restarts: number;
  source: (typeof SOURCES)[number];
  secret: readonly DealtWord[] | null;
  meta?: unknown;
  /** One character a move: a guessed letter, or one of `SYMBOLS`. */
  moves: string;
  /** From version 2. */
  alphabet?: string;
  terms?: Terms;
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
  const { level, seed, terms } = settings;
  const { language, alphabet } = game.getState();
  const secret = game.secret();
  const dealtSource = runner.round.dealt?.isKnown ? 'own-list' : 'deal';
  const body: Body = {
    ...{ level, language, seed, restarts: runner.restarts },
    source: settings.source().secret ? 'fixed' : dealtSource,
    secret,
    meta: game.meta(),
    moves: game.moves().map(symbolOf).join(''),
  };
  const fitsVersion1 =
    LANGUAGES.some((builtIn) => builtIn === language) &&
    JSON.stringify(terms) === JSON.stringify(resolveTerms({})) &&
    (!secret || String(alphabet) === String(alphabetOfVersion1(secret)));
  return fitsVersion1
    ? seal({ ...FORMAT, version: 1 }, encodeJson(body))
    : seal(FORMAT, encodeJson({ ...body, alphabet: alphabet.join(''), terms }));
}

type LoadOptions = Pick<HangmanOptions, 'deal' | 'words' | 'language' | 'alphabet'>;

function open(body: Body, version: number, options: LoadOptions): HangmanGame {
  if (typeof body?.moves !== 'string') throw invalid('invalid-save', 'moves', 'text', body?.moves);
  // A missing option would take its default, and pass.
  const needed = ['level', 'language', 'seed', ...(version > 1 ? ['alphabet', 'terms'] : [])];
  const missing = needed.find((key) => body[key as keyof Body] === undefined);
  if (missing) throw new Error(`it has no ${missing}.`);
  const { level, seed, moves, meta, terms } = body;
  const language = checkTag(body.language);
  const source = checkChoice('source', body.source, SOURCES);
  const restarts = checkWholeNumber('invalid-save', 'restarts', body.restarts, 0, 2 ** 32);

  const words = body.secret || moves || source === 'fixed' ? checkWords(body.secret ?? []) : null;
  const alphabet =
    version > 1 ? Object.freeze(placesOf(body.alphabet!)) : alphabetOfVersion1(words ?? []);
  const saved = words && { language, alphabet, secret: checkDealtWords(words, alphabet) };
  const later = resolveOptions(
    { ...options, language: options.language ?? language, level, seed },
    true,
  );
  const settings: Settings = {
    ...later,
    terms: resolveTerms(version > 1 ? { ...terms, length: terms?.length ?? undefined } : {}),
    ...(saved && source === 'fixed' && { source: () => ({ ...saved, words: null }) }),
  };
  const isDealt = saved && (moves !== '' || source !== 'fixed');
  const dealt = isDealt ? { ...saved, meta, isKnown: source === 'own-list' } : null;
  const game = openHangman(settings, restarts, dealt);
  restore(game[ORIGIN]().runner, [...moves].map(moveOf));
  return game;
}

/**
 * Opens a saved game where it left off, by playing its moves again. The options are for the matches
 * after it, since a save holds neither `deal` nor `words`. A bad save throws a `MinadoError`.
 */
export function loadHangman(text: string, options: LoadOptions = {}): HangmanGame {
  const { deal, words, language, alphabet } = options ?? {};
  // Here, so that a bad option is not taken for a damaged save.
  resolveOptions({ deal, words, language, alphabet }, true);
  return unseal(FORMAT, text, (bytes, version) =>
    open(decodeJson(bytes) as Body, version, { deal, words, language, alphabet }),
  );
}
