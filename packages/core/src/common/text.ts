import { invalid, MinadoError } from './errors.js';

/** A file's contents, as bytes or as text that is already decoded. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1. Some Node versions get it wrong. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SNIFFED_BYTES = 400;

export function checkLength(name: string, length: number, limit: number, unit: string): void {
  if (length <= limit) return;
  const [size, most] = [length, limit].map((count) => count.toLocaleString('en'));
  throw new MinadoError('too-large', `${name} has ${size} ${unit}, and the limit is ${most}.`);
}

/** Checks a file's type and size before any work is spent on it. */
export function checkFile(name: string, file: FileContents, limit: number): string | Uint8Array {
  if (typeof file === 'string') {
    checkLength(name, file.length, limit, 'characters');
    return file;
  }
  // `instanceof` would refuse bytes from an iframe, or from outside a test's sandbox.
  const isBuffer = Object.prototype.toString.call(file) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(file)) {
    throw invalid('invalid-file', name, 'text, a Uint8Array or an ArrayBuffer', file);
  }
  checkLength(name, file.byteLength, limit, 'bytes');
  return ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
}

/** With no byte order mark, UTF-16 shows in the zero half of each Latin letter. */
function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const isMostlyZero = (parity: number): boolean =>
    head.filter((byte, i) => byte === 0 && i % 2 === parity).length > head.length / 4;
  if (isMostlyZero(0) === isMostlyZero(1)) return null;
  return isMostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

function decodeBytes(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !hasUtf8Mark }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252[char.charCodeAt(0) - 0x80]!);
  }
}

/** A file as text with `\n` line ends, from UTF-8, UTF-16 or Windows-1252, with or without a BOM. */
export function decodeText(file: string | Uint8Array): string {
  const text = typeof file === 'string' ? file : decodeBytes(file);
  // Files that were joined have a mark in the middle, and DOS ended a file with Ctrl-Z.
  return text.replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(/\r\n?/g, '\n');
}
