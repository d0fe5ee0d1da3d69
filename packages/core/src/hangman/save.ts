import { checkChoice, checkWholeNumber } from '../common/checks.js';
import { invalid, quote } from '../common/errors.js';
import type { Level } from '../common/levels.js';
import type { Seed } from '../common/random.js';
import { decodeJson, encodeJson, type SaveFormat, seal, unseal } from '../common/save.js';
import { originOf } from '../runner/origin.js';
import { type Origin, openHangman } from './game.js';
import { resolveOptions, type Settings } from './options.js';
import { type DealtWord, readAnswer } from './secret.js';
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
  const { settings, restarts, dealt } = originOf<Origin>('hangman', game);
  const { level, language, seed } = settings;
  const dealtSource = dealt?.isFromOwnList ? 'own-list' : 'deal';
  const body: Body = {
    ...{ level, language, seed, restarts },
    source: settings.secret ? 'fixed' : dealtSource,
    secret: game.secret(),
    meta: game.meta(),
    moves: game.moves().map(symbolOf).join(''),
  };
  return seal(FORMAT, encodeJson(body));
}

function replay(game: HangmanGame, symbols: readonly string[]): void {
  let played = game.moves().length;
  const stopCounting = game.subscribe(({ move }) => {
    if (move) played++;
  });
  for (let i = played; i < symbols.length; i++) {
    game.play(moveOf(symbols[i]!));
    if (played === i) throw new Error(`move ${i + 1}, ${quote(symbols[i])}, cannot be played.`);
  }
  stopCounting();
}

function open(body: Body, { deal, words }: Settings): HangmanGame {
  if (typeof body?.moves !== 'string') throw invalid('invalid-save', 'moves', 'text', body?.moves);
  // A missing option would take its default, and pass.
  const missing = (['level', 'language', 'seed'] as const).find((key) => body[key] === undefined);
  if (missing) throw new Error(`it has no ${missing}.`);
  const { level, language, seed, moves, meta } = body;
  const source = checkChoice('source', body.source, SOURCES);
  const restarts = checkWholeNumber('invalid-save', 'restarts', body.restarts, 0, 2 ** 32);
  if (moves && !moves.startsWith(SYMBOLS.start)) throw new Error('its first move is no start.');

  const secret = body.secret ?? [];
  const fixed = source === 'fixed' ? secret : undefined;
  const settings = { ...resolveOptions({ level, language, seed, secret: fixed }), deal, words };
  const dealt = moves
    ? { ...readAnswer({ secret, meta }), isFromOwnList: source === 'own-list' }
    : null;
  const game = openHangman(settings, restarts, dealt);
  replay(game, [...moves]);
  return game;
}

/**
 * Opens a saved game where it left off, by playing its moves again. A save holds neither `deal` nor
 * `words`, so pass them for the matches after it. A bad save throws a `MinadoError`.
 */
export function loadHangman(
  text: string,
  options: Pick<HangmanOptions, 'deal' | 'words'> = {},
): HangmanGame {
  const settings = resolveOptions(options);
  return unseal(FORMAT, text, (bytes) => open(decodeJson(bytes) as Body, settings));
}
