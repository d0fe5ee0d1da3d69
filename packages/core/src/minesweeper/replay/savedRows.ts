// A shape and a position in a save, packed as a bit and as two bits for each cell.
import { Graph, type Linking, type Topology } from '../board/graph.js';
import type { BoardSize, ShapedSize } from '../board/limits.js';
import type { Shape } from '../board/rows.js';
import type { ByteReader, ByteWriter } from './bytes.js';

/** An open cell has the code after these. Its number follows from the mines. */
const CLOSED = '.?F';

function pack(
  writer: ByteWriter,
  rows: Shape,
  bits: number,
  codeOf: (symbol: string) => number,
): void {
  const symbols = rows.join('');
  const bytes = new Uint8Array(Math.ceil((symbols.length * bits) / 8));
  for (let cell = 0; cell < symbols.length; cell++)
    bytes[(cell * bits) >> 3]! |= codeOf(symbols[cell]!) << ((cell * bits) & 7);
  writer.bytes(bytes);
}

function unpack(
  reader: ByteReader,
  { width, height }: BoardSize,
  bits: number,
  symbolOf: (code: number, cell: number) => string | number,
): string[] {
  const bytes = reader.bytes(Math.ceil((width * height * bits) / 8));
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let cell = y * width; row.length < width; cell++)
      row += symbolOf((bytes[(cell * bits) >> 3]! >> ((cell * bits) & 7)) % 2 ** bits, cell);
    return row;
  });
}

export function writeShape(writer: ByteWriter, shape: Shape): void {
  pack(writer, shape, 1, (symbol) => Number(symbol === '_'));
}

export function readShape(reader: ByteReader, size: BoardSize): Shape {
  return unpack(reader, size, 1, (code) => (code ? '_' : '.'));
}

export function writePosition(writer: ByteWriter, position: readonly string[]): void {
  pack(writer, position, 2, (symbol) =>
    /\d/.test(symbol) ? CLOSED.length : Math.max(0, CLOSED.indexOf(symbol)),
  );
}

export function readPosition(
  reader: ByteReader,
  board: ShapedSize & Linking & { topology: Topology },
  mineMap: Uint8Array,
): string[] {
  const graph = new Graph(
    board.width,
    board.height,
    board.topology,
    board.shape,
    board.neighbourhood,
  );
  return unpack(reader, board, 2, (code, cell) => {
    if (!graph.has(cell)) return '_';
    return CLOSED[code] ?? graph.neighbours(cell).filter((each) => mineMap[each]).length;
  });
}
