import { readWorkbook } from './workbook.js';

self.onmessage = async ({ data }: MessageEvent<Uint8Array>) =>
  self.postMessage(await readWorkbook(data));
