import { checkChoice } from '../common/checks.js';
import { createEmitter } from '../common/emitter.js';
import { MinadoError } from '../common/errors.js';
import { createRandom, nthSeed } from '../common/random.js';
import { dealMines, protectedCells } from './deal.js';
import { askDealer, type Deal, type DealtBoard } from './dealer.js';
import { NO_CELLS } from './field.js';
import { cellOf, Graph, type Point, pointOf } from './graph.js';
import { formatLayout } from './layout.js';
import { checkCell } from './limits.js';
import type { CellMove, Move, UntimedMove } from './moves.js';
import { type GameOptions, resolveOptions } from './options.js';
import { Round, type RoundSetup } from './round.js';
import type { Game, GameEvent, GameState } from './types.js';

/** Creates a game; a beginner's by default. Bad options throw a `MinadoError` at once. */
export function createGame(options: GameOptions = {}): Game {
  const settings = resolveOptions(options);
  const { width, height, mines, topology, firstClick, fixedMineMap } = settings;
  const graph = new Graph(width, height, topology);
  const emitter = createEmitter<GameEvent>();
  const freshSetup = {
    board: fixedMineMap && { mineMap: fixedMineMap },
    start: settings.start,
    assisted: false,
  };

  let round = new Round(graph, settings, { ...freshSetup, questionMarks: settings.questionMarks });
  let restarts = 0;
  let pendingDeal: AbortController | null = null;
  let error: MinadoError | null = null;
  let state = readState();

  function readState(): GameState {
    return Object.freeze({
      status: pendingDeal ? 'dealing' : round.status,
      width,
      height,
      mines,
      topology,
      minesLeft: mines - round.field.flags,
      paused: round.paused,
      assisted: round.assisted,
      canUndo: round.canUndo && !pendingDeal,
      questionMarks: round.questionMarks,
      start: round.field.isAllClosed ? round.start : null,
      error,
    });
  }

  function publish(move: Move | null = null, cells: Int32Array = NO_CELLS): void {
    const previous = state;
    const next = readState();
    const keys = Object.keys(next) as (keyof GameState)[];
    if (keys.some((key) => next[key] !== previous[key])) state = next;
    emitter.emit({ state, previous, move, cells });
  }

  function play(move: UntimedMove): void {
    if (pendingDeal && move.type !== 'question-marks' && move.type !== 'assist') return;
    if (!round.board && round.opensWith(move)) {
      const start = Object.freeze({ x: move.x, y: move.y });
      if (settings.deal) requestBoard(settings.deal, start);
      else finishDeal(dealFromSeed(start), start);
      return;
    }
    const played = round.play(move);
    if (played) publish(played.move, played.cells);
  }

  function dealFromSeed(start: Point): DealtBoard {
    const protect = protectedCells(graph, mines, cellOf(width, start), firstClick);
    const random = createRandom(nthSeed(settings.seed, restarts));
    return { mineMap: dealMines(graph.size, mines, protect, random) };
  }

  function requestBoard(deal: Deal, start: Point): void {
    const controller = new AbortController();
    const { signal } = controller;
    const seed = nthSeed(settings.seed, restarts);
    const settle = (outcome: DealtBoard | MinadoError): void => {
      if (!signal.aborted) finishDeal(outcome, start);
    };

    pendingDeal = controller;
    error = null;
    const answer = askDealer(deal, {
      width,
      height,
      mines,
      topology,
      start,
      firstClick,
      seed,
      signal,
    });
    if (answer instanceof Promise) {
      answer.then(settle);
      publish();
    } else {
      settle(answer);
    }
  }

  function finishDeal(outcome: DealtBoard | MinadoError, start: Point): void {
    pendingDeal = null;
    if (outcome instanceof MinadoError) {
      error = outcome;
      publish();
    } else {
      round.setBoard(outcome, start);
      play({ type: 'reveal', ...start });
    }
  }

  function startOver(setup: Omit<RoundSetup, 'questionMarks'>): void {
    const abandonedDeal = pendingDeal;
    const cells = round.field.touchedCells();
    round = new Round(graph, settings, { ...setup, questionMarks: round.questionMarks });
    pendingDeal = null;
    error = null;
    abandonedDeal?.abort();
    publish(null, cells);
  }

  function cellMove(type: CellMove['type']): (x: number, y: number) => void {
    return (x, y) => play({ type, ...pointOf(width, checkCell(settings, x, y)) });
  }

  return {
    reveal: cellMove('reveal'),
    mark: cellMove('mark'),
    chord: cellMove('chord'),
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
    setQuestionMarks(enabled) {
      play({
        type: 'question-marks',
        enabled: checkChoice('questionMarks', enabled, [true, false]),
      });
    },
    cellAt: (x, y) => round.field.stateOf(checkCell(settings, x, y)),
    neighbours: (x, y) =>
      graph.neighbours(checkCell(settings, x, y)).map((cell) => pointOf(width, cell)),
    getState: () => state,
    elapsed: () => round.stopwatch.read(),
    layout: () => round.board && formatLayout(round.board.mineMap, width),
    meta: () => round.board?.meta,
    moves: () => [...round.log],
    subscribe: emitter.subscribe,
  };
}
