import { MinadoError } from '@minado/core';
import { limits } from '@minado/core/hangman';
import { readFile } from '../../shell/files.js';
import type { Text } from '../locales/en.js';
import type { WorkbookAnswer } from './workbook.js';

/** Why nothing came of a file. */
export type Failure = keyof Text['failures'];

export function failureOf(error: unknown): Failure {
  if (!(error instanceof MinadoError)) return 'unreadable';
  return error.code === 'too-large' ? 'too-large' : 'not-text';
}

export type Contents = string | Uint8Array | readonly string[][];

/** A text file has one sheet, with no name. */
export interface OpenedFile {
  readonly name: string;
  readonly sheets: readonly { name: string; contents: Contents }[];
}

const ZIP_SIGNATURE = 'PK\x03\x04';

async function sheetsOfWorkbook(bytes: Uint8Array): Promise<OpenedFile['sheets']> {
  const worker = new Worker(new URL('./workbookWorker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<WorkbookAnswer>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(bytes, [bytes.buffer]);
  }).finally(() => worker.terminate());
  if (typeof answer === 'string') throw new MinadoError(answer, 'The workbook cannot be read.');
  return answer;
}

export async function openFile(file: File): Promise<OpenedFile> {
  const bytes = await readFile(file, limits.fileSize);
  const isWorkbook = String.fromCharCode(...bytes.subarray(0, 4)) === ZIP_SIGNATURE;
  const sheets = isWorkbook ? await sheetsOfWorkbook(bytes) : [{ name: '', contents: bytes }];
  return { name: file.name, sheets };
}
