import { checkLength } from './checkLength.js';
import { invalid } from './errors.js';
import { getBOMEncoding, TextDecoder } from './textDecoder.js';

/** A file's contents, as bytes or as text that is already decoded. */
export type FileContents = string | Uint8Array | ArrayBuffer;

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

/** A file as text with `\n` line ends. Unless it is `fatal`, a stray byte reads as U+FFFD. */
export function decodeText(file: string | Uint8Array, encoding = 'utf-8', fatal = false): string {
  const text =
    typeof file === 'string'
      ? file
      : new TextDecoder(getBOMEncoding(file) ?? encoding, { fatal }).decode(file);
  // Files that were joined have a mark in the middle, and DOS ended a file with Ctrl-Z.
  return text.replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(/\r\n?/g, '\n');
}
