import type { Picture } from './pixels.js';

/** Each from 0 to 255. */
export type Rgba = readonly number[];

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const CRC_POLYNOMIAL = 0xedb88320;
const INDEXED_COLOUR = 3;
const NO_FILTER = 0;

const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: readonly number[]): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return [...word(data.length), ...body, ...word(~crc)];
}

async function deflate(bytes: readonly number[]): Promise<number[]> {
  const stream = new Blob([Uint8Array.from(bytes)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  return [...new Uint8Array(await new Response(stream).arrayBuffer())];
}

/**
 * A picture as a PNG in base64. Browsers draw thousands of bitmaps far faster than as many SVGs, and
 * some of them add noise to whatever is read back from a canvas.
 */
export async function encodePng(
  picture: Picture,
  colorOf: (symbol: string) => Rgba,
  compress = deflate,
): Promise<string> {
  const symbols = [...new Set(picture.join(''))].sort();
  const palette = symbols.map(colorOf);
  const rows = picture.flatMap((row) => [
    NO_FILTER,
    ...[...row].map((symbol) => symbols.indexOf(symbol)),
  ]);
  const alphas = palette.map(([, , , alpha = 255]) => alpha);
  const seeThrough = alphas.slice(0, alphas.findLastIndex((alpha) => alpha < 255) + 1);
  const bytes = [
    ...SIGNATURE,
    ...chunk('IHDR', [
      ...word(picture[0]?.length ?? 0),
      ...word(picture.length),
      8,
      INDEXED_COLOUR,
      0,
      0,
      0,
    ]),
    ...chunk(
      'PLTE',
      palette.flatMap((color) => color.slice(0, 3)),
    ),
    ...(seeThrough.length > 0 ? chunk('tRNS', seeThrough) : []),
    ...chunk('IDAT', await compress(rows)),
    ...chunk('IEND', []),
  ];
  return btoa(String.fromCharCode(...bytes));
}
