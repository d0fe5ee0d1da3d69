// The mouse events that play a replay, for the formats that hold nothing else.

import type { Mark } from '../../board/field.js';
import { type CellMove, type Move, nextMark, type PointerSample } from '../../rules/moves.js';
import type { Game } from '../../types.js';
import { beforeEachMove, playReplay, type Replay } from '../replay.js';
import { cannotExport, checkClassic } from './files.js';
import { CELL_SIZE, type EventKind, MODES, type RecordedEvent } from './recording.js';

/** The presses of each move, and its releases. Every program knows the chord of both buttons. */
const CLICKS: Readonly<Record<CellMove['type'], readonly (readonly EventKind[])[]>> = {
  reveal: [['lc'], ['lr']],
  mark: [['rc'], ['rr']],
  chord: [
    ['lc', 'rc'],
    ['rr', 'lr'],
  ],
};

/** The clock can tick between a button's release and the move that it makes. */
const RELEASE_TO_MOVE_MS = 50;

/** Plays a replay that is to be exported, and throws if other programs could not. */
export function playForExport(format: string, replay: Replay): Game {
  const game = playReplay(replay);
  checkClassic(format, game.getState());
  if ((replay.lives ?? 1) > 1) throw cannotExport(format, 'a game with several lives');
  if (replay.forgiving) throw cannotExport(format, 'a game that forgives guesses');
  if (replay.position) throw cannotExport(format, 'a game that began half open');
  if (replay.moves.some(({ type }) => type === 'undo'))
    throw cannotExport(format, 'a game with an undo');
  return game;
}

/** The community ranks classic games, so one with help, a pause or another deal must not pass for one. */
export function truthfulModeCode({ mode, assisted, dealt, moves }: Replay): number {
  const hadHelp = moves.some(({ type }) => type === 'assist' || type === 'pause');
  const help = hadHelp ? 'cheat' : (mode ?? (assisted ? 'upk' : undefined));
  return MODES.findIndex(([, each]) => each?.mode === help && (help || each?.dealt === dealt));
}

function eventAt(kind: EventKind, { time, x, y }: Omit<PointerSample, 'pressing'>): RecordedEvent {
  return { kind, time, x: Math.floor(x * CELL_SIZE), y: Math.floor(y * CELL_SIZE) };
}

/** The path that led to a move, and its click: pressed when the player pressed, and always on its cell. */
function eventsOfMove(
  move: CellMove,
  time: number,
  path: readonly PointerSample[],
): RecordedEvent[] {
  const isOnCell = ({ x, y }: PointerSample): boolean =>
    Math.floor(x) === move.x && Math.floor(y) === move.y;
  const last = path.at(-1);
  const place = { ...(last && isOnCell(last) ? last : { x: move.x + 0.5, y: move.y + 0.5 }), time };
  const [presses = [], releases = []] = CLICKS[move.type];
  // The release itself may have been sampled too.
  const isRelease = last && !last.pressing && time - last.time <= RELEASE_TO_MOVE_MS;
  let pressAt = isRelease ? path.length - 1 : path.length;
  while (path[pressAt - 1]?.pressing === move.type) pressAt--;
  const pressed = path[pressAt]?.pressing ? path[pressAt] : undefined;
  const moves = path.map((sample) => eventAt('mv', sample));
  return [
    ...(pressed ? moves.slice(0, pressAt) : moves),
    ...presses.map((kind) => eventAt(kind, pressed ?? place)),
    ...(pressed ? moves.slice(pressAt + 1) : []),
    ...releases.map((kind) => eventAt(kind, place)),
  ];
}

/** A mouse cannot set a mark, so each such move becomes the clicks that cycle to it. */
function withMarksCycled(replay: Replay): Replay {
  const moves: Move[] = [];
  beforeEachMove(replay, (game, move) => {
    if (move.type !== 'mark' || !move.to) {
      moves.push(move);
      return;
    }
    const { to, ...click } = move;
    const state = game.cellAt(move.x, move.y);
    let mark: Mark = state === 'flag' || state === 'question' ? state : 'none';
    for (; mark !== to; mark = nextMark(mark, game.getState().questionMarks)) moves.push(click);
  });
  return { ...replay, moves };
}

/** With `hasMarks` off, the events leave the same flags in a program that has no `?` marks, in as many clicks. */
export function mouseEventsOf(replay: Replay, hasMarks: boolean): RecordedEvent[] {
  const { pointer = [] } = replay;
  const events: RecordedEvent[][] = [];
  /** Clicks that did nothing here, and would do something in a reader. They go to an open cell, once there is one. */
  const wasted: CellMove['type'][] = [];
  let [sampled, opened] = [0, undefined as CellMove | undefined];
  beforeEachMove(hasMarks ? withMarksCycled(replay) : replay, (game, move) => {
    const { time } = move;
    if (move.type === 'question-marks' && hasMarks) events.push([{ kind: 'mt', time, x: 0, y: 0 }]);
    if (!('x' in move)) return;
    const [{ start }, state] = [game.getState(), game.cellAt(move.x, move.y)];
    const isReveal = move.type === 'reveal' && state !== 'flag';
    const missesStart = isReveal && start && (start.x !== move.x || start.y !== move.y);
    const leavesNoFlag = move.to ? move.to !== 'flag' && state !== 'flag' : state === 'question';
    const from = sampled;
    while ((pointer[sampled]?.time ?? Number.POSITIVE_INFINITY) <= time) sampled++;
    let path = pointer.slice(from, sampled);

    if (missesStart || (!hasMarks && move.type === 'mark' && leavesNoFlag)) {
      wasted.push(move.type);
    } else {
      if (isReveal) opened ??= move;
      events.push(eventsOfMove(move, time, path));
      path = [];
    }
    for (const type of opened ? wasted.splice(0) : [])
      events.push(eventsOfMove({ ...opened!, type }, time, path.splice(0)));
  });
  return events.flat();
}
