// Every format is read into mouse events, which are then played under the rules of live play.
import { checkLength } from '../../../common/checkLength.js';
import type { Layout } from '../../board/layout.js';
import { createGame } from '../../game.js';
import { idleMouse, type MouseInput, stepMouse } from '../../mouse.js';
import type { PointerSample } from '../../rules/moves.js';
import type { Game } from '../../types.js';
import type { Replay } from '../replay.js';
import { notWhole, plainName, unknownVariant } from './files.js';

type Button = 'l' | 'r' | 'm';

/**
 * The community's names. `c` is a press and `r` a release of a button, and a button alone is either.
 * `mv` moves, `sc` is a left press with Shift, `cc` presses whichever of the two is up, `pf` is a flag
 * from before the game, and `mt` switches `?` marks.
 */
export type EventKind = `${Button}${'c' | 'r' | ''}` | 'mv' | 'sc' | 'cc' | 'pf' | 'mt';

export interface RecordedEvent {
  /** In milliseconds. */
  readonly time: number;
  readonly kind: EventKind;
  /** In pixels from the board's top left. */
  readonly x: number;
  readonly y: number;
}

export interface Recording {
  readonly format: string;
  readonly layout: Layout;
  readonly events: Iterable<RecordedEvent>;
  readonly questionMarks: boolean;
  readonly player: string | undefined;
  readonly mode: Mode | undefined;
  readonly cellSize?: number;
  /** Whether a left click on a number chords. */
  readonly clickChords?: boolean;
}

/** What a recording's mode says of its game. */
export type Mode = Pick<Replay, 'mode' | 'dealt'>;

export const CELL_SIZE = 16;
/** By their codes in RMV and EVF. */
export const EVENT_KINDS: readonly (EventKind | undefined)[] = [
  undefined,
  ...(['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'] as const),
];
/** Such a mode moves mines to spare the player. Its file has the last layout, which fits every move. */
const SPARING: Mode = { mode: 'cheat' };
/** By their codes in RMV and EVF. Minado lacks the rules of those that have only a name. */
export const MODES: readonly (readonly [name: string, mode?: Mode])[] = [
  ['classic', {}],
  ['upk', { mode: 'upk' }],
  ['cheat', { mode: 'cheat' }],
  ['density', { dealt: 'density' }],
  ['win7', { dealt: 'opening' }],
  ['competitive solvable', { dealt: 'no-guess' }],
  ['strong solvable'],
  ['weak solvable', SPARING],
  ['to be solvable', SPARING],
  ['strong guessable'],
  ['weak guessable', SPARING],
  ['recursive chording'],
  ['recursive flagging'],
  ['recursive chording and flagging'],
  ['solvable, with recursive chording'],
  ['solvable, with recursive flagging'],
  ['solvable, with recursive chording and flagging'],
];
const MAX_EVENTS = 1_000_000;
const BUTTONS = { l: 'left', r: 'right', m: 'middle', s: 'left' } as const;

/** Throws for a mode whose rules are not the classic ones. */
export function modeOf(format: string, code: number): Mode {
  const [name = `mode ${code}`, mode] = MODES[code] ?? [];
  if (!mode) throw unknownVariant(format, name);
  return mode;
}

function inputOf(
  kind: Exclude<EventKind, 'mv' | 'pf' | 'mt'>,
  held: readonly string[],
  cell: MouseInput['cell'],
  isOpen: boolean,
): MouseInput {
  if (kind === 'cc') return inputOf(held.includes('left') ? 'rc' : 'lc', held, cell, isOpen);
  const button = BUTTONS[kind[0] as keyof typeof BUTTONS];
  const isPress = kind.length === 1 ? !held.includes(button) : kind[1] === 'c';
  return { type: isPress ? 'press' : 'release', button, cell, shift: kind === 'sc', isOpen };
}

/** A recording may begin with its first click already held. */
function* withFirstPress(events: Iterable<RecordedEvent>): Generator<RecordedEvent> {
  let [count, hasButtons] = [0, false];
  for (const event of events) {
    checkLength('The recording', ++count, MAX_EVENTS, 'events or more');
    if (!hasButtons && event.kind === 'lr') yield { ...event, kind: 'lc' };
    hasButtons ||= !['mv', 'pf', 'mt'].includes(event.kind);
    yield event;
  }
}

/** The replay of a recording, and the game as it ended. */
export function playRecording(recording: Recording): { replay: Replay; game: Game } {
  const { format, layout, questionMarks, mode, cellSize = CELL_SIZE, clickChords } = recording;
  let clock = Number.MIN_SAFE_INTEGER;
  let [mouse, hasPath] = [idleMouse, false];
  let [start, lastOpen]: Replay['start'][] = [];
  const pointer: PointerSample[] = [];
  const game = createGame({ layout, questionMarks, now: () => clock });

  for (const event of withFirstPress(recording.events)) {
    const { time, kind } = event;
    const { status, questionMarks: hasMarks } = game.getState();
    // The rest is still read, so that a file that is cut off says so.
    if (status === 'won' || status === 'lost') continue;
    clock = Math.max(clock, time);
    const x = event.x / cellSize;
    const y = event.y / cellSize;
    // Nearly every event is a movement, which makes no move.
    if (kind === 'mv') {
      hasPath = true;
      pointer.push({ time: game.elapsed(), x, y, pressing: mouse.armed });
      continue;
    }
    const [column, row] = [Math.floor(x) + 0, Math.floor(y) + 0];
    const cell = layout[row]?.[column] ? { x: column, y: row } : null;
    if (kind === 'mt') game.setQuestionMarks(!hasMarks);
    if (kind === 'pf' && cell) game.mark(column, row);
    if (kind === 'mt' || kind === 'pf') continue;

    const isOpen = cell !== null && typeof game.cellAt(column, row) === 'number';
    const { state, move } = stepMouse(mouse, inputOf(kind, mouse.held, cell, isOpen));
    const isStray = mouse.armed && !state.armed && !cell;
    mouse = state;
    pointer.push({ time: game.elapsed(), x, y, pressing: state.armed });
    // The community counts a click off the board, so it is logged where it changes nothing.
    if (isStray && lastOpen) game.play({ ...lastOpen, type: 'reveal' });
    if (!move) continue;
    game.play(clickChords && isOpen && move.type === 'reveal' ? { ...move, type: 'chord' } : move);
    if (typeof game.cellAt(move.x, move.y) === 'number') lastOpen = { x: move.x, y: move.y };
    start ??= lastOpen;
  }

  const moves = game.moves();
  if (moves.length === 0) throw notWhole(`${format} recording`, 'it ends before its first click');
  const player = plainName(recording.player);
  const replay = {
    layout,
    ...(start && { start }),
    questionMarks,
    ...mode,
    ...(mode?.mode && { assisted: true }),
    moves,
    ...(player && { player }),
    ...(hasPath && { pointer }),
  };
  return { replay, game };
}
