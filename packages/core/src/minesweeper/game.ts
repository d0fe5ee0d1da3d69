import { ORIGIN, type WithOrigin } from '../runner/origin.js';
import { Runner } from '../runner/runner.js';
import { pointOf } from './board/graph.js';
import { formatLayout } from './board/layout.js';
import { checkCell } from './board/limits.js';
import type { DealtBoard } from './rules/dealer.js';
import type { Move, UntimedMove } from './rules/moves.js';
import { type GameOptions, resolveOptions } from './rules/options.js';
import { Round, type RoundSetup, type Seen } from './rules/round.js';
import { freshSetup, rulesOf } from './rules/rules.js';
import type { Game } from './types.js';

/** How a game came to be where it is. */
export interface Origin {
  readonly kind: 'minesweeper';
  readonly options: GameOptions;
  readonly runner: Runner<Seen, UntimedMove, DealtBoard, Round>;
}

/** Creates a game; a beginner's by default. Bad options throw a `MinadoError` at once. */
export function createGame(options: GameOptions = {}): Game {
  return openGame(options);
}

/** Creates a game that may have been restarted before, and may begin on a board of its own. */
export function openGame(
  options: GameOptions,
  restarts = 0,
  firstSetup?: RoundSetup,
): WithOrigin<Game, Origin> {
  const settings = resolveOptions(options);
  const { width, graph, seed, now } = settings;
  const first = new Round(settings, firstSetup ?? freshSetup(settings));
  const runner: Origin['runner'] = new Runner(rulesOf(settings), first, { seed, restarts, now });
  const { play, getState, elapsed } = runner;

  return {
    play,
    getState,
    elapsed,
    // The runner adds `time` to each move, and `cells` to each event.
    subscribe: runner.subscribe as Game['subscribe'],
    moves: () => [...runner.log] as Move[],
    reveal: (x, y) => play({ type: 'reveal', x, y }),
    mark: (x, y) => play({ type: 'mark', x, y }),
    chord: (x, y) => play({ type: 'chord', x, y }),
    restart: () => play({ type: 'restart' }),
    retry: () => play({ type: 'retry' }),
    undo: () => play({ type: 'undo' }),
    pause: () => play({ type: 'pause' }),
    resume: () => play({ type: 'resume' }),
    assist: () => play({ type: 'assist' }),
    setQuestionMarks: (enabled) => play({ type: 'question-marks', enabled }),
    track: (sample) => runner.round.track(sample, elapsed()),
    cellAt: (x, y) => runner.round.field.stateOf(checkCell(settings, x, y)),
    neighbours: (x, y) =>
      graph.neighbours(checkCell(settings, x, y)).map((cell) => pointOf(width, cell)),
    layout: () => runner.round.board && formatLayout(runner.round.board.mineMap, settings),
    meta: () => runner.round.board?.meta,
    [ORIGIN]: () => ({ kind: 'minesweeper', options, runner }),
  };
}
