import { useSyncExternalStore } from 'react';
import { listen } from '../../ui/dom.js';
import { frameSize, type Geometry } from '../board/geometry.js';
import { SHORT_SCREEN, SIDE } from './chrome/styles.js';

export interface Screen {
  width: number;
  height: number;
  isTouch: boolean;
  pixelRatio: number;
}

const USUAL_SCREEN: Screen = { width: 1280, height: 800, isTouch: false, pixelRatio: 1 };
/** For cells of 24 px. */
const FINGER_SCALE = 1.5;
const TALL_SCREEN = 1000;
/** In CSS pixels: what the window adds to the game, and room for a bar of the host's own. */
const BORDERS = 9;
const BARS = { mouse: 66, touch: 81 };
/** A phone held sideways has its menus beside the board. */
const SHORT_BARS = { mouse: BARS.mouse, touch: 43 };
const HOST_MARGIN = 42;
/** Room for a switch or a result. Under a wide board, it all goes on one line. */
const TRAY = { narrow: 78, wide: 42 };
const WIDE_BOARD = 320;

function readScreen(): string {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const isTouch = globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
  // A test DOM has no size.
  return JSON.stringify(
    width ? { width, height, isTouch, pixelRatio: devicePixelRatio } : USUAL_SCREEN,
  );
}

const subscribe = (listener: () => void): (() => void) => listen(window, { resize: listener });

export function useScreen(): Screen {
  return JSON.parse(
    useSyncExternalStore(subscribe, readScreen, () => JSON.stringify(USUAL_SCREEN)),
  );
}

const toQuarters = (scale: number): number => Math.floor(scale * 4) / 4;

/** The board can scroll, but the header cannot, so its width limits the scale. */
export function largestScale(screen: Screen): number {
  const narrowest = frameSize({ width: 1, height: 1, topology: 'square' }).width;
  return Math.max(1, toQuarters((screen.width - BORDERS) / narrowest));
}

/** What the window and the host leave for the game. A short screen has the tray and the host's bar at the side. */
function roomFor(frameWidth: number, { width, height, isTouch }: Screen): [number, number] {
  const input = isTouch ? 'touch' : 'mouse';
  if (height <= SHORT_SCREEN.maxHeight && width >= SHORT_SCREEN.minWidth) {
    return [width - BORDERS - SIDE - HOST_MARGIN, height - SHORT_BARS[input]];
  }
  const tray = TRAY[!isTouch && frameWidth >= WIDE_BOARD ? 'wide' : 'narrow'];
  return [width - BORDERS, height - HOST_MARGIN - BARS[input] - tray];
}

/**
 * The largest scale, within reason, at which the window fits the screen. Where cells would be too
 * small to hit, the board keeps a playable size and scrolls.
 */
export function comfortableScale(geometry: Geometry, screen: Screen): number {
  const { isTouch, pixelRatio } = screen;
  const frame = frameSize(geometry);
  const [width, height] = roomFor(frame.width, screen);
  const byWidth = width / frame.width;
  const byHeight = height / frame.height;
  // On a phone held sideways, seeing the whole board is worth smaller cells.
  const smallest = isTouch && (byHeight < 1 || byHeight >= 1.25) ? 1.25 : 1;
  const largest = isTouch || screen.height >= TALL_SCREEN ? 3 : 2;

  const mustScrollAcross = byWidth < smallest;
  const scrolling = Math.min(
    2,
    isTouch && byHeight >= smallest ? Math.max(byHeight, FINGER_SCALE) : byHeight,
  );
  const room = mustScrollAcross ? scrolling : Math.min(byWidth, byHeight, largest);
  // Pixel art is at its best when each of its pixels is a whole number of the screen's.
  const whole = Math.floor(room * pixelRatio) / pixelRatio;
  const isWholeEnough = whole >= room * 0.9 && whole >= smallest;
  return Math.max(smallest, isWholeEnough ? whole : Math.floor(room * 8) / 8);
}
