// Every picture of the pixel look. The build draws them in the classic colours, and a page with
// other colours loads this to draw them again.
import {
  CROSS,
  FLAG,
  faceArt,
  LIT_SEGMENTS,
  MINE,
  numberArt,
  QUESTION,
  SEGMENTS,
  START,
} from './glyphs.js';
import { INKS, type Ink } from './inks.js';
import { bevel, draw, overlay, type Picture } from './pixels.js';
import { encodePng, type Rgba } from './png.js';
import { BUTTONS, DIGITS, SHEET_MARGIN, TILES } from './sheets.js';

const CELL = 16;
const FACE = 24;

/** The ink behind each character. Any other character is see-through, so that CSS colours it. */
const INK_OF: Readonly<Record<string, Ink>> = {
  g: 'ground',
  l: 'light',
  s: 'shadow',
  i: 'ink',
  m: 'mark',
  f: 'flag',
  d: 'danger',
  y: 'face',
  k: 'faceInk',
  o: 'lit',
  u: 'unlit',
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((count) => [count, `number-${count}`])),
};

const recolour = (picture: Picture, from: string, to: string): Picture =>
  picture.map((row) => row.replaceAll(from, to));
const onGround = (picture: Picture): Picture => recolour(picture, '.', 'g');

/** Flat, with a line along the top and the left. */
function lined(size: number, depth: number, line: string): Picture {
  return draw(size, size, (x, y) => (Math.min(x, y) < depth ? line : '.'));
}

/** Border images, which stay sharp at fractional pixel ratios and take no room. */
function edges(): Record<string, Picture> {
  const edge = (depth: number, topLeft: string, bottomRight: string): Picture =>
    onGround(bevel(2 * depth + 1, depth, topLeft, bottomRight));
  return {
    band3: onGround(lined(7, 3, 'l')),
    raised2: edge(2, 'l', 's'),
    raised3: edge(3, 'l', 's'),
    sunken1: edge(1, 's', 'l'),
    sunken2: edge(2, 's', 'l'),
    sunken3: edge(3, 's', 'l'),
  };
}

function sheet(pictures: readonly Picture[]): Picture {
  const [width, height] = [pictures[0]?.[0]?.length ?? 0, pictures[0]?.length ?? 0];
  const step = width + 2 * SHEET_MARGIN;
  const inside = (at: number, size: number): number =>
    Math.min(size - 1, Math.max(0, at - SHEET_MARGIN));
  return draw(
    step * pictures.length,
    height + 2 * SHEET_MARGIN,
    (x, y) => pictures[Math.floor(x / step)]?.[inside(y, height)]?.[inside(x % step, width)] ?? '.',
  );
}

function tile(name: (typeof TILES)[number]): Picture {
  const [covered, open] = [bevel(CELL, 2, 'l', 's'), lined(CELL, 1, 's')];
  if (typeof name === 'number')
    return overlay(open, recolour(numberArt(name), '#', String(name)), 3, 3);
  return {
    open,
    covered,
    flag: overlay(covered, FLAG, 4, 3),
    question: overlay(covered, QUESTION, 5, 3),
    'sunk-question': overlay(open, QUESTION, 6, 4),
    start: overlay(covered, recolour(START, '#', '2'), 4, 4),
    mine: overlay(open, MINE, 2, 2),
    'wrong-flag': overlay(open, overlay(MINE, CROSS, 0, 0), 2, 2),
  }[name];
}

function digit(name: string): Picture {
  const unlit = (x: number, y: number): string => ((x + y) % 2 ? 'u' : '.');
  return SEGMENTS.map((row, y) =>
    row.replace(/\w/g, (segment, x: number) =>
      LIT_SEGMENTS[name]?.includes(segment) ? 'o' : unlit(x, y),
    ),
  );
}

function button(name: (typeof BUTTONS)[number]): Picture {
  const outline = bevel(FACE + 2, 1, 's', 's');
  const raised = overlay(outline, bevel(FACE, 2, 'l', 's'), 1, 1);
  const sunk = overlay(outline, lined(FACE, 1, 's'), 1, 1);
  if (name === 'blank') return raised;
  if (name === 'held-blank') return sunk;
  return name === 'held'
    ? overlay(sunk, faceArt('happy'), 6, 6)
    : overlay(raised, faceArt(name), 5, 5);
}

/** Each picture as a PNG in base64, given the colour of each of `INKS`. */
export async function drawAll(
  colors: readonly Rgba[],
  compress?: Parameters<typeof encodePng>[2],
): Promise<Record<string, string>> {
  const colorOf = (symbol: string): Rgba =>
    colors[INKS.indexOf(INK_OF[symbol] as Ink)] ?? [0, 0, 0, 0];
  const pictures = Object.entries({
    ...edges(),
    covered: tile('covered'),
    tiles: sheet(TILES.map(tile)),
    digits: sheet(DIGITS.map(digit)),
    buttons: onGround(sheet(BUTTONS.map(button))),
  });
  const drawn = pictures.map(async ([name, picture]) => [
    name,
    await encodePng(picture, colorOf, compress),
  ]);
  return Object.fromEntries(await Promise.all(drawn));
}
