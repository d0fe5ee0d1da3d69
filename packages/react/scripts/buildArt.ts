// Draws the pixel art in the classic colours, so that no page has to. Run it after changing a picture.
import { writeFileSync } from 'node:fs';
import zopfli from '@gfx/zopfli';
import { INKS } from '../src/ui/art/inks.js';
import { drawAll } from '../src/ui/art/pictures.js';
import { colorsOf, hexChannels, THEMES } from '../src/ui/themes.js';

const colors = colorsOf(THEMES.classic);
const inks = INKS.map((ink) => hexChannels(colors[ink] ?? '') ?? []);
// Every page downloads these, so they are worth a slower compressor than a browser's.
const squeeze = async (bytes: readonly number[]): Promise<number[]> => [
  ...(await zopfli.zlibAsync(Uint8Array.from(bytes), { numiterations: 500 })),
];
const pictures = Object.entries(await drawAll(inks, squeeze));
const table = (names: RegExp): string =>
  pictures
    .filter(([name]) => names.test(name))
    .map(([name, image]) => `  ${name}: '${image}',\n`)
    .join('');

writeFileSync(
  new URL('../src/ui/art/classic.ts', import.meta.url),
  `// Written by scripts/buildArt.ts. Each picture is a PNG in base64.

// biome-ignore format: written by a script
export const EDGES = {
${table(/^(band|sunken)\d/)}};

// biome-ignore format: written by a script
export const PICTURES = {
${table(/^\D+$/)}};
`,
);

writeFileSync(
  new URL('../src/ui/art/raised.ts', import.meta.url),
  `// Written by scripts/buildArt.ts. These edges are apart, since a plain board has none of them.

// biome-ignore format: written by a script
export const RAISED_EDGES = {
${table(/^raised/)}};
`,
);
