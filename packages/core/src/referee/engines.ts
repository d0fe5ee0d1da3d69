// Turns a host's options into JSON that rebuilds the same game in any process, and opens that.
import { checkChoice, checkOptions } from '../common/checks.js';
import { invalid, MinadoError } from '../common/errors.js';
import { nthSeed } from '../common/random.js';
import { createHangman } from '../hangman/game.js';
import { resolveOptions as hangmanSettings } from '../hangman/options.js';
import { Round as HangmanRound } from '../hangman/round.js';
import { rulesOf as hangmanRules } from '../hangman/rules.js';
import { saveHangman } from '../hangman/save.js';
import type { HangmanOptions } from '../hangman/types.js';
import { createMastermind } from '../mastermind/game.js';
import {
  type MastermindOptions,
  resolveOptions as mastermindSettings,
} from '../mastermind/options.js';
import { Round as MastermindRound } from '../mastermind/round.js';
import { rulesOf as mastermindRules } from '../mastermind/rules.js';
import { saveMastermind } from '../mastermind/save.js';
import { formatLayout, type Layout } from '../minesweeper/board/layout.js';
import { createGame } from '../minesweeper/game.js';
import { measure } from '../minesweeper/replay/metrics.js';
import { saveGame } from '../minesweeper/replay/save.js';
import { type DealRequest, dealBoard } from '../minesweeper/rules/dealer.js';
import { resolveOptions as boardSettings } from '../minesweeper/rules/options.js';
import { forgiveGuess } from '../minesweeper/solver/forgive.js';
import { checkDifficulty } from '../minesweeper/solver/grades.js';
import { dealNoGuess } from '../minesweeper/solver/noGuess.js';
import type { BoardView } from '../minesweeper/types.js';
import { ALLOWED_MOVES, type Fields, randomText } from './protocol.js';
import type { BoardOptions, GameChoice } from './types.js';

const SEED_BYTES = 32;
const MOST_KEYS = 200;
const MOST_DEALS = 1000;

const secretSeed = (): string => randomText(SEED_BYTES);
const never = (): AbortSignal => new AbortController().signal;

async function boardOptions({ deal, rescue, ...given }: BoardOptions): Promise<BoardOptions> {
  if (rescue !== undefined && rescue !== forgiveGuess)
    throw invalid('invalid-option', "A referee's rescue", 'forgiveGuess', rescue);
  if (given.difficulty !== undefined) checkDifficulty(given.difficulty);
  const options = { ...given, forgiving: given.forgiving ?? rescue !== undefined };
  const settings = boardSettings({ ...options, deal });
  if (!deal || options.layout) return options;
  // No other process could call the function at the first click, so it deals now, around a marked cell.
  const cells = settings.shape?.join('') ?? '.'.repeat(settings.graph.size);
  const middle = (settings.height >> 1) * settings.width + (settings.width >> 1);
  const cell = cells.includes('.', middle) ? cells.indexOf('.', middle) : cells.lastIndexOf('.');
  const start = { x: cell % settings.width, y: Math.floor(cell / settings.width) };
  const { mineMap } = await dealBoard(settings, start, options.seed ?? secretSeed(), never());
  return { ...options, start, layout: formatLayout(mineMap, settings) };
}

async function hangmanOptions(options: HangmanOptions): Promise<HangmanOptions> {
  const settings = hangmanSettings({ ...options, seed: options.seed ?? secretSeed() });
  const round = new HangmanRound(settings, null);
  const dealt = await hangmanRules(settings).deal({ type: 'start' }, settings.seed, never(), round);
  const { secret, language, alphabet } = dealt;
  const { misses, playOn, canStop } = settings.terms;
  // The keys of the whole list, since those of the dealt words alone could give a letter away.
  const keys = alphabet.length <= MOST_KEYS ? alphabet : undefined;
  return { level: settings.level, secret, language, alphabet: keys, misses, playOn, canStop };
}

async function mastermindOptions(options: MastermindOptions): Promise<MastermindOptions> {
  const settings = mastermindSettings({ ...options, seed: options.seed ?? secretSeed() });
  const { digits, colors, attempts, rule } = settings.terms;
  const round = new MastermindRound(settings.terms, null);
  const { code } =
    settings.fixed ??
    (await mastermindRules(settings).deal({ type: 'assist' }, settings.seed, never(), round));
  return { digits, colors, attempts, rule, code };
}

/** Checks a host's choice, and deals whatever can be dealt before the first move. */
export async function settleChoice({ game, options = {} }: GameChoice): Promise<GameChoice> {
  checkChoice('game', game, Object.keys(ALLOWED_MOVES));
  checkOptions(options, "{ level: 'expert' }");
  if (game === 'hangman') return { game, options: await hangmanOptions(options as HangmanOptions) };
  if (game === 'mastermind')
    return { game, options: await mastermindOptions(options as MastermindOptions) };
  return { game, options: await boardOptions(options as BoardOptions) };
}

function dealLayout(options: BoardOptions, { signal, ...request }: DealRequest): Layout | null {
  const {
    difficulty,
    noGuess = difficulty !== undefined,
    minBbbv = 0,
    seed = secretSeed(),
  } = options;
  const settings = boardSettings(options);
  const plain = (each: string | number): Layout =>
    formatLayout(
      (dealBoard(settings, request.start, each, signal) as { mineMap: Uint8Array }).mineMap,
      settings,
    );
  try {
    for (let tries = 0; tries < MOST_DEALS; tries++) {
      const each = nthSeed(seed, tries);
      const layout = noGuess ? dealNoGuess({ ...request, difficulty, seed: each }) : plain(each);
      if (minBbbv === 0 || measure(layout, request).bbbv >= minBbbv) return layout;
    }
  } catch (error) {
    if (!(error instanceof MinadoError)) throw error;
  }
  return null;
}

/** What a referee needs of any of the three games. */
export interface Engine {
  getState(): object;
  subscribe(listener: (event: { move: object | null; cells?: readonly number[] }) => void): unknown;
  play(move: Fields): void;
  /** Makes the first move, where that is the same for every player. */
  open(): void;
  save(): string;
  board?: BoardView;
}

/** What a game takes from outside. A replayed log answers both just as they were answered the first time. */
export interface Sources {
  now(): number;
  layout(deal: () => Layout | null): Layout | null;
}

function openBoard(options: BoardOptions, { now, layout }: Sources): Engine {
  const isNoGuess = options.noGuess ?? options.difficulty !== undefined;
  const board = createGame({
    ...{ ...options, seed: undefined, now },
    deal(request) {
      const dealt = layout(() => dealLayout(options, request));
      if (dealt) return { layout: dealt, meta: isNoGuess ? { noGuess: true } : undefined };
      throw new MinadoError('no-guess-failed', 'No board was found that meets the options.');
    },
    rescue: options.forgiving
      ? (request) => layout(() => forgiveGuess({ ...request, seed: secretSeed() }))
      : undefined,
  });
  const { start } = board.getState();
  const open = (): void => void (start && board.reveal(start.x, start.y));
  return { ...board, open, play: board.play as Engine['play'], board, save: () => saveGame(board) };
}

export function openEngine(choice: GameChoice, sources: Sources): Engine {
  if (choice.game === 'minesweeper') return openBoard(choice.options ?? {}, sources);
  if (choice.game === 'hangman') {
    const game = createHangman(choice.options);
    return {
      ...game,
      open: game.start,
      play: game.play as Engine['play'],
      save: () => saveHangman(game),
    };
  }
  const game = createMastermind(choice.options);
  return {
    ...game,
    open() {},
    play: game.play as Engine['play'],
    save: () => saveMastermind(game),
  };
}
