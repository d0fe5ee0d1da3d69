// @vitest-environment node
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { colorsOf, hexChannels, THEMES } from '../themes.js';
import { EDGES, PICTURES } from './classic.js';
import { INKS } from './inks.js';
import { drawAll } from './pictures.js';
import { RAISED_EDGES } from './raised.js';

const pixelsOf = (images) =>
  Object.entries(images).map(([name, image]) => [
    name,
    PNG.sync.read(Buffer.from(image, 'base64')).data.toString('hex'),
  ]);

test('the built art is what the pictures draw; if not, run build:art', async () => {
  const colors = colorsOf(THEMES.classic);
  const drawn = await drawAll(INKS.map((ink) => hexChannels(colors[ink])));
  expect(pixelsOf({ ...EDGES, ...RAISED_EDGES, ...PICTURES }).sort()).toEqual(
    pixelsOf(drawn).sort(),
  );
});
