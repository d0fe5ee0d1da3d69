import type { MinadoError } from '../../../common/errors.js';
import { decodeText } from '../../../common/files.js';
import { formatLayout, type Layout } from '../../board/layout.js';
import { notWhole } from './files.js';

/** Reads a binary file from front to back. Numbers have their high byte first. */
export class Cursor {
  readonly #kind: string;
  readonly #bytes: Uint8Array;
  at: number;

  constructor(kind: string, bytes: Uint8Array, at = 0) {
    this.#kind = kind;
    this.#bytes = bytes;
    this.at = at;
  }

  fault(reason: string): MinadoError {
    return notWhole(this.#kind, reason);
  }

  skip(length: number): void {
    if (length < 0 || this.at + length > this.#bytes.length) throw this.fault('it is cut off');
    this.at += length;
  }

  bytes(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.at - length, this.at);
  }

  uint(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.#bytes[at]!;
    return value;
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }

  /** A name may be in a code page that the file does not give. Its stray bytes then read as U+FFFD. */
  text(length: number): string {
    return decodeText(this.bytes(length));
  }

  textToZero(): string {
    const text = this.text(this.#bytes.indexOf(0, this.at) - this.at);
    this.skip(1);
    return text;
  }

  /** A board from a list of mines, each of which `nextMine` reads as a column and a row. */
  layout(width: number, height: number, mines: number, nextMine: () => number[]): Layout {
    if (mines >= width * height)
      throw this.fault(`${width}×${height} with ${mines} mines has no safe cell`);
    const mineMap = new Uint8Array(width * height);
    for (let count = 0; count < mines; count++) {
      const [x = -1, y = -1] = nextMine();
      if (x < 0 || x >= width || y < 0 || y >= height)
        throw this.fault(`the mine at (${x}, ${y}) is off the ${width}×${height} board`);
      if (mineMap[y * width + x]) throw this.fault(`the mine at (${x}, ${y}) is listed twice`);
      mineMap[y * width + x] = 1;
    }
    return formatLayout(mineMap, { width });
  }
}
