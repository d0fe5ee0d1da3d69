import { checkLength } from './checkLength.js';
import { invalid, MinadoError, quote } from './errors.js';

/** One game's saved format: `<kind>.<version>.<base64url body>.<CRC-32 of all before it>`. */
export interface SaveFormat {
  readonly kind: string;
  /** The version to write, or the newest that can be read. */
  readonly version: number;
  readonly maxLength: number;
}

const CRC_POLYNOMIAL = 0xedb88320;
const BYTES_PER_CALL = 8192;
let crcTable: Int32Array | undefined;

function checksum(text: string): string {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    return crc;
  });
  let crc = -1;
  for (let i = 0; i < text.length; i++) {
    crc = (crc >>> 8) ^ crcTable[(crc ^ text.charCodeAt(i)) & 0xff]!;
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

function toBase64Url(bytes: Uint8Array): string {
  let binary = '';
  for (let i = 0; i < bytes.length; i += BYTES_PER_CALL) {
    // A spread would step through an iterator, which is several times slower.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + BYTES_PER_CALL));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Wraps a body as text that is safe in a URL. */
export function seal({ kind, version, maxLength }: SaveFormat, body: Uint8Array): string {
  const content = `${kind}.${version}.${toBase64Url(body)}`;
  const text = `${content}.${checksum(content)}`;
  checkLength('The saved game', text.length, maxLength, 'characters');
  return text;
}

function damagedSave(reason: string, cause?: unknown): MinadoError {
  return new MinadoError('invalid-save', `The saved game is damaged: ${reason}`, { cause });
}

/**
 * Checks a save's wrapping, and hands its body to `read`. The checksum catches accidents only, so
 * `read` must check everything; whatever it throws becomes an `invalid-save` error.
 */
export function unseal<T>(
  format: SaveFormat,
  text: string,
  read: (body: Uint8Array, version: number) => T,
): T {
  const { kind, version, maxLength } = format;
  if (typeof text !== 'string') throw invalid('invalid-save', 'A saved game', 'text', text);
  checkLength('The saved game', text.length, maxLength, 'characters');
  // Mail programs wrap long lines, and editors add a byte order mark and a last line end.
  const compact = text.replace(/\s+/g, '');
  const [foundKind, foundVersion = '', body = '', sum, extra] = compact.split('.', 5);
  if (foundKind !== kind || !/^[1-9]\d*$/.test(foundVersion)) {
    throw new MinadoError(
      'invalid-save',
      `This is not a saved ${kind} game: one begins with "${kind}.", but got ${quote(compact)}.`,
    );
  }
  if (Number(foundVersion) > version) {
    throw new MinadoError(
      'newer-version',
      `The saved game has version ${quote(Number(foundVersion))}, and this release reads up to version ${version}. Open it with a newer release.`,
    );
  }
  if (sum === undefined || sum.length < 8) throw damagedSave('it is cut off.');
  if (extra !== undefined || sum !== checksum(`${kind}.${foundVersion}.${body}`)) {
    throw damagedSave('it was altered, and no longer matches its checksum.');
  }
  try {
    return read(fromBase64Url(body), Number(foundVersion));
  } catch (error) {
    if (error instanceof MinadoError && ['too-large', 'newer-version'].includes(error.code))
      throw error;
    throw damagedSave((error as Error).message, error);
  }
}

export function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function decodeJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
}
