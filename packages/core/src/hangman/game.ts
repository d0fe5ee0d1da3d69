import { invalid } from '../common/errors.js';
import { nthSeed } from '../common/random.js';
import { Dealing } from '../runner/dealing.js';
import { ORIGIN, type WithOrigin } from '../runner/origin.js';
import { createStore, type GameStatus } from '../runner/store.js';
import { dealFrom, followsPreset } from './deal.js';
import { checkLetter, guessLetter, NO_MATCH, nextWord, startMatch } from './match.js';
import { resolveOptions, type Settings } from './options.js';
import { type DealResult, type Dealt, readAnswer } from './secret.js';
import type {
  HangmanGame,
  HangmanMove,
  HangmanOptions,
  HangmanState,
  MatchState,
} from './types.js';
import { loadWords } from './wordList.js';

/** How a game came to be where it is. */
export interface Origin {
  readonly kind: 'hangman';
  readonly settings: Settings;
  readonly restarts: number;
  readonly dealt: Dealt | null;
}

/** Creates a game, which is `ready` until `start()`. Bad options throw a `MinadoError` at once. */
export function createHangman(options: HangmanOptions = {}): HangmanGame {
  return openHangman(resolveOptions(options));
}

/** Creates a game that may have been restarted before, and may be under way on a deal of its own. */
export function openHangman(
  settings: Settings,
  restarts = 0,
  firstDeal: Dealt | null = null,
): WithOrigin<HangmanGame, Origin> {
  const { level, language, words, secret, deal } = settings;
  const dealing = new Dealing();
  const usesOwnList = words !== null && !secret && !deal;
  const isStandardAtFirst = secret ? followsPreset(secret, level) : !usesOwnList;
  let standard = isStandardAtFirst;
  let dealt: Dealt | null = null;
  let match = NO_MATCH;
  let log: HangmanMove[] = [];

  function status(): GameStatus {
    if (!dealt) return dealing.pending ? 'dealing' : 'ready';
    if (!match.ending) return 'playing';
    return match.ending === 'hanged' ? 'lost' : 'won';
  }

  const store = createStore<HangmanState, { move: HangmanMove | null }>(() => ({
    status: status(),
    level,
    language,
    standard,
    ...match,
    error: dealing.error,
  }));

  /** With a move, the change is logged. */
  function change(next: MatchState, move: HangmanMove | null): void {
    match = next;
    if (move) log.push(Object.freeze(move));
    store.publish({ move });
  }

  function begin(fresh: Dealt): void {
    dealt = fresh;
    standard = !fresh.isFromOwnList && followsPreset(fresh.secret, level);
    change(startMatch(fresh.secret), { type: 'start' });
  }

  function askForWords(signal: AbortSignal): DealResult | PromiseLike<DealResult> {
    const seed = nthSeed(settings.seed, restarts);
    if (secret) return { secret };
    if (deal) return deal({ level, language, seed, signal });
    if (words) return { secret: dealFrom(words, level, seed) };
    return loadWords(language).then((list) => ({ secret: dealFrom(list, level, seed) }));
  }

  function start(): void {
    if (status() !== 'ready') return;
    dealing.start({
      ask: askForWords,
      read: (answer) => ({ ...readAnswer(answer), isFromOwnList: usesOwnList }),
      use: begin,
      publish: () => change(match, null),
    });
  }

  function guess(typed: string): void {
    const letter = checkLetter(typed);
    if (!dealt || match.answer !== null) return;
    const after = guessLetter(match, dealt.secret[match.wordNumber - 1]!.word, letter);
    // Repeats stay out of the log, so a key that is held down cannot swell a save.
    change(after, after.lastGuess?.outcome === 'repeat' ? null : { type: 'guess', letter });
  }

  const isBetweenWords = (): boolean => match.solved && !match.ending;

  function next(): void {
    if (dealt && isBetweenWords()) change(nextWord(match, dealt.secret), { type: 'next' });
  }

  function stop(): void {
    if (isBetweenWords()) change({ ...match, ending: 'stopped' }, { type: 'stop' });
  }

  function play(move: HangmanMove): void {
    if (move?.type === 'guess') guess(move.letter);
    else if (move?.type === 'start') start();
    else if (move?.type === 'next') next();
    else if (move?.type === 'stop') stop();
    else throw invalid('invalid-option', 'move.type', 'start, guess, next or stop', move?.type);
  }

  function restart(): void {
    restarts++;
    dealt = null;
    standard = isStandardAtFirst;
    log = [];
    dealing.cancel();
    change(NO_MATCH, null);
  }

  if (firstDeal) begin(firstDeal);

  return {
    ...{ start, guess, next, stop, play, restart },
    moves: () => [...log],
    secret: () => dealt?.secret ?? secret,
    meta: () => dealt?.meta,
    getState: store.getState,
    subscribe: store.subscribe,
    [ORIGIN]: () => ({ kind: 'hangman', settings, restarts, dealt }),
  };
}
