// The saved game's body, which docs/formats.md describes field by field.

import { checkLength } from '../../common/checkLength.js';
import { checkWholeNumber } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import type { Seed } from '../../common/random.js';
import { decodeJson, encodeJson } from '../../common/save.js';
import { MARKS } from '../board/field.js';
import { cellOf, type Neighbourhood, pointOf, type Topology } from '../board/graph.js';
import { type BoardSize, checkSize, type ShapedSize } from '../board/limits.js';
import { checkNeighbourhood } from '../board/neighbourhood.js';
import type { FirstClick } from '../rules/deal.js';
import type { Move } from '../rules/moves.js';
import type { RoundSetup } from '../rules/round.js';
import { ByteReader, ByteWriter } from './bytes.js';
import { MAX_MOVES } from './replay.js';
import { readPosition, readShape, writePosition, writeShape } from './savedRows.js';

export interface SavedGame extends ShapedSize {
  readonly position?: readonly string[] | undefined;
  readonly topology: Topology;
  readonly neighbourhood?: Neighbourhood | undefined;
  readonly lives?: number | undefined;
  /** Present in a game that forgives guesses. */
  readonly forgiven?: number | undefined;
  /** The host's own `layout`, once a forgiven guess has moved its mines. */
  readonly givenLayout?: readonly string[] | undefined;
  readonly firstClick: FirstClick;
  /** Whether the board is the host's own `layout`, which a restart repeats. */
  readonly isFixed: boolean;
  /** The host's seed, if it gave one, and how far its sequence has come. */
  readonly seed: Seed | undefined;
  readonly restarts: number;
  readonly setup: RoundSetup;
  readonly moves: readonly Move[];
  readonly elapsed: number;
}

// A place in one of these lists is what gets stored, so none may be reordered.
const TOPOLOGIES = ['square', 'torus', 'hex'] as const;
const FLAGS = [
  'hasBoard',
  'isFixed',
  'isOpening',
  'questionMarks',
  'assisted',
  'hasShape',
  'hasPosition',
] as const;
/** The kinds of move. After them come the marks that are set, in the order of `MARKS`. */
const MOVE_TYPES = [
  'reveal',
  'mark',
  'chord',
  'undo',
  'pause',
  'resume',
  'assist',
  'question-marks',
] as const;

/** How many flags each version has, and how many kinds of move it leaves room for. */
const VERSIONS = [
  { flags: 5, moveKinds: 8 },
  { flags: 7, moveKinds: 32 },
  { flags: 7, moveKinds: 32 },
] as const;
export const NEWEST_VERSION = VERSIONS.length;

type HouseRules = Pick<SavedGame, 'neighbourhood' | 'lives' | 'forgiven' | 'givenLayout'>;

const houseRulesOf = ({ neighbourhood, lives, forgiven, givenLayout }: HouseRules): HouseRules => ({
  neighbourhood,
  lives,
  forgiven,
  givenLayout,
});

/** The oldest version that can hold a game, so that as many readers as possible can open it. */
export function versionFor(saved: SavedGame): number {
  if (Object.values(houseRulesOf(saved)).some((rule) => rule !== undefined)) return 3;
  return saved.shape || saved.position || saved.moves.some((move) => 'to' in move) ? 2 : 1;
}

const kindOf = (move: Move): number =>
  'to' in move && move.to
    ? MOVE_TYPES.length + MARKS.indexOf(move.to)
    : MOVE_TYPES.indexOf(move.type);

type Flags = Record<(typeof FLAGS)[number], boolean>;

/** Below this density, the gaps between mines take less room than a bit for each cell. */
const isSparse = ({ width, height, mines }: BoardSize): boolean => mines * 16 < width * height;

export function writeBody(saved: SavedGame): Uint8Array {
  const { width, height, mines, topology, isFixed, seed, restarts, moves, shape, position } = saved;
  const { moveKinds } = VERSIONS[versionFor(saved) - 1]!;
  const { board, start, questionMarks, assisted } = saved.setup;
  const isOpening = saved.firstClick === 'opening';
  const flags: Flags = {
    hasBoard: board !== null,
    isFixed,
    isOpening,
    questionMarks,
    assisted,
    hasShape: Boolean(shape),
    hasPosition: Boolean(position),
  };
  const extras = {
    ...(seed !== undefined && { seed, restarts }),
    meta: board?.meta,
    ...houseRulesOf(saved),
  };
  const hasExtras = Object.values(extras).some((extra) => extra !== undefined);
  const json = hasExtras ? encodeJson(extras) : new Uint8Array(0);

  const writer = new ByteWriter();
  for (const number of [width, height, mines, TOPOLOGIES.indexOf(topology)]) writer.number(number);
  writer.number(FLAGS.reduce((bits, name, place) => bits + (Number(flags[name]) << place), 0));
  writer.number(json.length);
  writer.bytes(json);
  if (shape) writeShape(writer, shape);
  if (board) {
    writer.number(start ? cellOf(width, start) + 1 : 0);
    writeMines(writer, saved, board.mineMap);
  }
  if (position) writePosition(writer, position);
  checkLength('The game', moves.length, MAX_MOVES, 'moves');
  writer.number(moves.length);
  let time = 0;
  for (const move of moves) {
    const detail = 'x' in move ? cellOf(width, move) : Number('enabled' in move && move.enabled);
    writer.number(detail * moveKinds + kindOf(move));
    writer.number(move.time - time);
    time = move.time;
  }
  writer.number(saved.elapsed - time);
  return writer.finish();
}

function writeMines(writer: ByteWriter, size: BoardSize, mineMap: Uint8Array): void {
  const bits = new Uint8Array(isSparse(size) ? 0 : Math.ceil(mineMap.length / 8));
  let next = 0;
  for (let cell = mineMap.indexOf(1); cell >= 0; cell = mineMap.indexOf(1, next)) {
    if (bits.length > 0) bits[cell >> 3]! |= 1 << (cell & 7);
    else writer.number(cell - next);
    next = cell + 1;
  }
  writer.bytes(bits);
}

export function readBody(body: Uint8Array, version: number, maxCells: number): SavedGame {
  const { flags, moveKinds } = VERSIONS[version - 1]!;
  const reader = new ByteReader(body);
  const upTo = (name: string, most: number): number =>
    checkWholeNumber('invalid-save', name, reader.number(), 0, most);

  const size = { width: reader.number(), height: reader.number(), mines: reader.number() };
  const topology = TOPOLOGIES[upTo('the topology', TOPOLOGIES.length - 1)]!;
  const { width, height } = checkSize(size, topology);
  checkLength('The board', width * height, maxCells, 'cells');
  const bits = upTo('the flags', 2 ** flags - 1);
  const { hasBoard, isFixed, isOpening, questionMarks, assisted, hasShape, hasPosition } =
    Object.fromEntries(FLAGS.map((name, place) => [name, ((bits >> place) & 1) === 1])) as Flags;
  const json = reader.bytes(reader.number());
  const extras = (json.length > 0 ? decodeJson(json) : {}) as Record<string, unknown>;
  const { seed, restarts = 0, meta } = extras;
  const rules = houseRulesOf(version >= 3 ? extras : {});
  const neighbourhood = checkNeighbourhood(rules.neighbourhood, topology, size);
  if (rules.forgiven !== undefined)
    checkWholeNumber('invalid-save', 'forgiven', rules.forgiven, 0, width * height);

  const shape = hasShape ? readShape(reader, size) : undefined;
  const startCell = hasBoard ? upTo('the start', width * height) - 1 : -1;
  const board = hasBoard ? { mineMap: readMines(reader, size), meta } : null;
  if (board?.mineMap[startCell]) throw new Error('its start is a mine.');
  if (isFixed && !board) throw new Error('its fixed board is missing.');
  const start = startCell < 0 ? null : Object.freeze(pointOf(width, startCell));

  if (
    shape &&
    board?.mineMap.some(
      (isMine, cell) => isMine && shape[Math.floor(cell / width)]![cell % width] === '_',
    )
  )
    throw new Error('it has a mine outside its shape.');
  if (hasPosition && !isFixed) throw new Error('its position has no fixed board.');
  const position =
    board && hasPosition
      ? readPosition(reader, { ...size, shape, topology, neighbourhood }, board.mineMap)
      : undefined;

  const moves = readMoves(reader, width, moveKinds);
  const elapsed = (moves.at(-1)?.time ?? 0) + reader.number();
  if (!reader.isAtEnd) throw new Error('it goes on past its end.');
  return {
    ...size,
    ...rules,
    shape,
    position,
    topology,
    firstClick: isOpening ? 'opening' : 'safe',
    isFixed,
    seed: seed as Seed | undefined,
    restarts: checkWholeNumber('invalid-save', 'restarts', restarts, 0, Number.MAX_SAFE_INTEGER),
    setup: { board, start, questionMarks, assisted },
    moves,
    elapsed: checkWholeNumber('invalid-save', 'the time', elapsed, 0, Number.MAX_SAFE_INTEGER),
  };
}

function readMines(reader: ByteReader, size: BoardSize): Uint8Array {
  const mineMap = new Uint8Array(size.width * size.height);
  let found = 0;
  if (isSparse(size)) {
    for (let next = 0; found < size.mines; found++) {
      const cell = next + reader.number();
      if (cell >= mineMap.length) break;
      mineMap[cell] = 1;
      next = cell + 1;
    }
  } else {
    const bits = reader.bytes(Math.ceil(mineMap.length / 8));
    for (let cell = 0; cell < mineMap.length; cell++) {
      mineMap[cell] = (bits[cell >> 3]! >> (cell & 7)) & 1;
      found += mineMap[cell]!;
    }
  }
  if (found !== size.mines) throw new Error(`its board has ${found} mines, and not ${size.mines}.`);
  return mineMap;
}

function readMoves(reader: ByteReader, width: number, kinds: number): Move[] {
  const count = reader.number();
  checkLength('The game', count, MAX_MOVES, 'moves');
  const moves: Move[] = [];
  for (let time = 0; moves.length < count; ) {
    const code = reader.number();
    const to = MARKS[(code % kinds) - MOVE_TYPES.length];
    const type = to ? 'mark' : MOVE_TYPES[code % kinds];
    if (!type) {
      throw new MinadoError(
        'newer-version',
        'The saved game has a kind of move that this release does not know. Open it with a newer release.',
      );
    }
    const detail = Math.floor(code / kinds);
    time += reader.number();
    if (type === 'question-marks') moves.push({ type, enabled: detail > 0, time });
    else if (type !== 'reveal' && type !== 'mark' && type !== 'chord') moves.push({ type, time });
    else
      moves.push({
        type,
        x: detail % width,
        y: Math.floor(detail / width),
        time,
        ...(to && { to }),
      });
  }
  return moves;
}
