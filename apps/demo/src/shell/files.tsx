import { MinadoError } from '@minado/core';
import type { ReactElement } from 'react';
import { Button } from './Button.js';
import { pickFile } from './fileInput.js';

/** Long enough for a slow phone to begin the download. */
const URL_LIFETIME_MS = 60_000;

export function download(name: string, contents: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** Refuses a file that is plainly too large, before it fills the memory. */
export function checkSize(file: File, limit: number): void {
  if (file.size > limit)
    throw new MinadoError('too-large', `The file has ${file.size.toLocaleString('en')} bytes.`);
}

export async function readFile(file: File, limit = 50_000_000): Promise<Uint8Array> {
  checkSize(file, limit);
  return new Uint8Array(await file.arrayBuffer());
}

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile(file: File): void;
}): ReactElement {
  return <Button onClick={() => pickFile(onFile)}>{label}</Button>;
}
