// Draws the pixel art in the classic colours, so that no page has to. Run it after changing a picture.
import { writeFileSync } from 'node:fs';
import { INKS } from '../src/ui/art/inks.js';
import { drawAll } from '../src/ui/art/pictures.js';
import { colorsOf, hexChannels, THEMES } from '../src/ui/themes.js';

const colors = colorsOf(THEMES.classic);
const inks = INKS.map((ink) => hexChannels(colors[ink] ?? '') ?? []);
const pictures = Object.entries(await drawAll(inks));
const isEdge = (name: string): boolean => /^(band|raised|sunken)\d/.test(name);
const table = (keep: boolean): string =>
  pictures
    .filter(([name]) => isEdge(name) === keep)
    .map(([name, image]) => `  ${name}: '${image}',\n`)
    .join('');

writeFileSync(
  new URL('../src/ui/art/classic.ts', import.meta.url),
  `// Written by scripts/buildArt.ts. Each picture is a PNG in base64.

// biome-ignore format: written by a script
export const EDGES = {
${table(true)}};

// biome-ignore format: written by a script
export const PICTURES = {
${table(false)}};
`,
);
