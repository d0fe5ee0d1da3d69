import { checkLength } from '../../common/checkLength.js';
import { checkChoice } from '../../common/checks.js';
import { invalid, MinadoError } from '../../common/errors.js';
import { originOf } from '../../runner/originOf.js';
import { restore } from '../../runner/restore.js';
import type { Linking, Point } from '../board/graph.js';
import { checkLayoutFits, type Layout, parseLayout } from '../board/layout.js';
import { checkStart, checkTopology } from '../board/limits.js';
import { type Origin, openGame } from '../game.js';
import type { Move, PointerSample, UntimedMove } from '../rules/moves.js';
import type { Game, GameState } from '../types.js';

/** A board and what was played on it, as plain data. */
export interface Replay extends Linking {
  readonly layout: Layout;
  /** Default: 1. */
  readonly lives?: number | undefined;
  /** Whether guesses were forgiven. The layout is then the last one, which fits every move. Default: false. */
  readonly forgiving?: boolean | undefined;
  /** How the board was dealt, if not in the classic way. */
  readonly dealt?: 'no-guess' | 'opening' | 'density' | undefined;
  /** What showed before the first move, if the game began half open. */
  readonly position?: readonly string[] | undefined;
  /** The cell that opens first, if the board was dealt around one. */
  readonly start?: Point | undefined;
  /** Whether `?` marks were on before the first move. Default: true. */
  readonly questionMarks?: boolean | undefined;
  /** Whether the game was assisted before the first move, as a retry is. Default: false. */
  readonly assisted?: boolean | undefined;
  readonly moves: readonly Move[];
  /** Who played, if a recording says. A save holds neither this nor the next two. */
  readonly player?: string | undefined;
  /** Why a recording counts as assisted: its board was known beforehand, or it had other help. */
  readonly mode?: 'upk' | 'cheat' | undefined;
  /** The mouse's path, in order of time. */
  readonly pointer?: readonly PointerSample[] | undefined;
}

export const MAX_MOVES = 1_000_000;
/** Bounds the time that a few bytes of "open, undo, open, undo" on a huge board can take. */
const MAX_CELL_CHANGES = 40_000_000;
/** Beside opening a cell: showing or undoing one, and a loss's look at every cell. */
const LIGHT_COST = 1 / 4;
const SCAN_COST = 1 / 32;

/** The house rules of a game or a save, as a replay has them. */
export function rulesOfReplay({
  neighbourhood,
  lives,
  forgiven,
}: Pick<GameState, 'neighbourhood' | 'lives' | 'forgiven'>): Pick<
  Replay,
  'neighbourhood' | 'lives' | 'forgiving'
> {
  return {
    ...(neighbourhood && { neighbourhood }),
    ...(lives !== undefined && { lives }),
    ...(forgiven !== undefined && { forgiving: true }),
  };
}

export function dealtOf(firstClick: string | undefined, meta: unknown): Pick<Replay, 'dealt'> {
  if ((meta as { noGuess?: unknown } | null | undefined)?.noGuess === true)
    return { dealt: 'no-guess' };
  return firstClick === 'opening' ? { dealt: 'opening' } : {};
}

/** A game's board and moves so far. Throws if it has not been dealt. */
export function replayOf(game: Game): Replay {
  const { options, runner } = originOf<Origin>('minesweeper', game);
  const { setup, start, pointer } = runner.round;
  const layout = game.layout();
  if (!layout)
    throw new MinadoError('cannot-export', 'The game has no board until its first reveal.');
  const { questionMarks, assisted } = setup;
  const { topology, position } = game.getState();
  return {
    layout,
    topology,
    ...rulesOfReplay(game.getState()),
    ...dealtOf(options.firstClick, game.meta()),
    ...(position && { position }),
    ...(start && { start }),
    questionMarks,
    assisted,
    moves: game.moves(),
    ...(pointer.length > 0 && { pointer: [...pointer] }),
  };
}

/** Plays a log on a new game, and checks that the game would have logged each move as given. */
export function restoreMoves(game: Game, moves: readonly Move[], elapsed?: number): void {
  if (!Array.isArray(moves)) throw invalid('invalid-option', 'moves', 'an array', moves);
  checkLength('The game', moves.length, MAX_MOVES, 'moves');
  const { runner } = originOf<Origin>('minesweeper', game);
  const { width, height } = game.getState();
  let changes = 0;

  const afterEach = (move: UntimedMove): void => {
    const { changedCells, status } = runner.round;
    const isLoss = changedCells.length > 0 && status === 'lost';
    changes += changedCells.length * (isLoss || move.type === 'undo' ? LIGHT_COST : 1);
    if (isLoss) changes += width * height * SCAN_COST;
    checkLength('The game', Math.round(changes), MAX_CELL_CHANGES, 'cell changes or more');
  };
  restore(runner, moves, { elapsed, afterEach });
}

/** The game after a replay's last move. Its clock stands still, at the recorded time. */
export function playReplay(replay: Replay): Game {
  if (typeof replay !== 'object' || replay === null) {
    throw invalid('invalid-option', 'A replay', 'an object with a layout and moves', replay);
  }
  const { questionMarks = true, assisted = false } = replay;
  const topology = checkTopology(replay.topology);
  const layout = parseLayout(replay.layout, topology);
  const start = replay.start === undefined ? null : checkStart(layout, replay.start);
  checkLayoutFits(layout, {}, start);

  const { mineMap, ...size } = layout;
  const { position, neighbourhood, lives, forgiving, dealt } = replay;
  const rules = {
    ...{ topology, neighbourhood, lives, questionMarks },
    ...(forgiving && { rescue: () => null }),
    ...(dealt === 'opening' && { firstClick: dealt }),
  };
  const board =
    position === undefined ? size : { layout: replay.layout, position, start: replay.start };
  const game = openGame({ ...board, ...rules, now: () => 0 }, 0, {
    board: { mineMap, ...(dealt === 'no-guess' && { meta: { noGuess: true } }) },
    start,
    questionMarks,
    assisted: checkChoice('assisted', assisted, [true, false]),
  });
  restoreMoves(game, replay.moves);
  return game;
}

/** Visits each move of a checked replay, with the game as it stood before that move. */
export function beforeEachMove(
  replay: Replay,
  visit: (game: Game, move: Move, index: number) => void,
): void {
  const game = playReplay({ ...replay, moves: [] });
  replay.moves.forEach((move, index) => {
    visit(game, move, index);
    game.play(move);
  });
}
