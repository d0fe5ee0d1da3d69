import { createRandom, nthSeed } from '../common/random.js';
import { Dealing } from '../runner/dealing.js';
import { ORIGIN, type WithOrigin } from '../runner/origin.js';
import { createStore } from '../runner/store.js';
import { NO_CELLS } from './board/field.js';
import { cellOf, type Point, pointOf } from './board/graph.js';
import { formatLayout } from './board/layout.js';
import { checkCell } from './board/limits.js';
import { levelOf } from './board/presets.js';
import { dealMines, protectedCells } from './rules/deal.js';
import { type DealtBoard, readAnswer } from './rules/dealer.js';
import { checkMove, type UntimedMove } from './rules/moves.js';
import { type GameOptions, resolveOptions } from './rules/options.js';
import { Round, type RoundSetup } from './rules/round.js';
import type { Game, GameEvent, GameState } from './types.js';

/** A game keeps the methods that it was made with under this key, so a board can tell when a host replaces one. */
const OWN_METHODS = Symbol.for('minado.methods');

/** How a game came to be where it is. */
export interface Origin {
  readonly kind: 'minesweeper';
  readonly options: GameOptions;
  readonly restarts: number;
  readonly round: Round;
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
  const { width, height, mines, topology, firstClick, questionMarks, fixedMineMap, deal } =
    settings;
  const { graph, shape, position } = settings;
  const level = shape || position ? 'custom' : levelOf(settings, topology);
  const dealing = new Dealing();
  const freshSetup = {
    board: fixedMineMap && { mineMap: fixedMineMap },
    start: settings.start,
    assisted: false,
  };
  let round = new Round(settings, firstSetup ?? { ...freshSetup, questionMarks });

  const store = createStore<GameState, Pick<GameEvent, 'move' | 'cells'>>(() => ({
    status: dealing.pending ? 'dealing' : round.status,
    level,
    width,
    height,
    mines,
    topology,
    ...(shape && { shape }),
    ...(position && { position }),
    minesLeft: mines - round.field.flags,
    paused: round.paused,
    assisted: round.assisted,
    canUndo: round.canUndo && !dealing.pending,
    questionMarks: round.questionMarks,
    start: round.field.isAllClosed ? round.start : null,
    error: dealing.error,
  }));

  function publish(cells: Int32Array = NO_CELLS): void {
    store.publish({ move: null, cells });
  }

  function play(given: UntimedMove): void {
    const move = checkMove(settings, given);
    if (dealing.pending && move.type !== 'question-marks' && move.type !== 'assist') return;
    if (!round.board && round.opensWith(move)) {
      dealAround(Object.freeze({ x: move.x, y: move.y }));
      return;
    }
    const played = round.play(move);
    if (played) store.publish(played);
  }

  function dealAround(start: Point): void {
    const seed = nthSeed(settings.seed, restarts);
    const request = {
      width,
      height,
      mines,
      topology,
      start,
      firstClick,
      seed,
      ...(shape && { shape }),
    };
    const use = (board: DealtBoard): void => {
      round.setBoard(board, start);
      play({ type: 'reveal', ...start });
    };
    if (deal) {
      dealing.start({
        ask: (signal) => deal({ ...request, signal }),
        read: (answer) => readAnswer(answer, request),
        use,
        publish,
      });
    } else {
      const protect = protectedCells(graph, mines, cellOf(width, start), firstClick);
      use({ mineMap: dealMines(graph.size, mines, protect, createRandom(seed)) });
    }
  }

  function startOver(setup: Omit<RoundSetup, 'questionMarks'>): void {
    const { field } = round;
    round = new Round(settings, { ...setup, questionMarks: round.questionMarks });
    dealing.cancel();
    publish(field.cellsUnlike(round.field));
  }

  const methods: WithOrigin<Game, Origin> = {
    play,
    track: (sample) => round.track(sample),
    reveal: (x, y) => play({ type: 'reveal', x, y }),
    mark: (x, y) => play({ type: 'mark', x, y }),
    chord: (x, y) => play({ type: 'chord', x, y }),
    restart() {
      restarts++;
      startOver(freshSetup);
    },
    retry() {
      const { board, start } = round;
      startOver({ board, start, assisted: board !== null });
    },
    undo: () => play({ type: 'undo' }),
    pause: () => play({ type: 'pause' }),
    resume: () => play({ type: 'resume' }),
    assist: () => play({ type: 'assist' }),
    setQuestionMarks: (enabled) => play({ type: 'question-marks', enabled }),
    cellAt: (x, y) => round.field.stateOf(checkCell(settings, x, y)),
    neighbours: (x, y) =>
      graph.neighbours(checkCell(settings, x, y)).map((cell) => pointOf(width, cell)),
    getState: store.getState,
    elapsed: () => round.stopwatch.read(),
    layout: () => round.board && formatLayout(round.board.mineMap, settings),
    meta: () => round.board?.meta,
    moves: () => [...round.log],
    subscribe: store.subscribe,
    [ORIGIN]: () => ({ kind: 'minesweeper', options, restarts, round }),
  };
  return Object.assign({ [OWN_METHODS]: methods }, methods);
}
