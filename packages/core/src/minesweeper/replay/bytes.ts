const MORE = 0x80;
/** Seven bytes of seven bits stay below 2⁵³. */
const MAX_NUMBER_BYTES = 7;

/** Writes whole numbers seven bits a byte, lowest first, with the top bit set while more follow. */
export class ByteWriter {
  readonly #bytes: number[] = [];

  number(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.#bytes.push(MORE + (rest % MORE));
    this.#bytes.push(rest);
  }

  bytes(bytes: Uint8Array): void {
    for (const byte of bytes) this.#bytes.push(byte);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isAtEnd(): boolean {
    return this.#at === this.#bytes.length;
  }

  number(): number {
    let value = 0;
    for (let place = 0, weight = 1; place < MAX_NUMBER_BYTES; place++, weight *= MORE) {
      const byte = this.#bytes[this.#advance(1)]!;
      value += (byte % MORE) * weight;
      if (byte < MORE) return value;
    }
    throw new Error('it holds a number that is too long.');
  }

  bytes(length: number): Uint8Array {
    return this.#bytes.subarray(this.#advance(length), this.#at);
  }

  /** Returns the place that it moved from. */
  #advance(length: number): number {
    if (this.#at + length > this.#bytes.length) throw new Error('it ends too soon.');
    this.#at += length;
    return this.#at - length;
  }
}
