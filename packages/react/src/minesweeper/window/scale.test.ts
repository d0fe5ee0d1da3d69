import { presets } from '@minado/core';
import { expect, test } from 'vitest';
import { comfortableScale } from './scale.js';

test.each([
  ['beginner', 1280, 800, false, 2],
  ['expert', 1280, 800, false, 2],
  ['expert', 1366, 650, false, 1.5],
  ['beginner', 2560, 1300, false, 3],
  ['beginner', 360, 640, true, 2],
  ['beginner', 640, 360, true, 1.5],
  ['intermediate', 844, 390, true, 1],
  ['intermediate', 360, 640, true, 1.25],
  ['expert', 360, 640, true, 1.5],
])('%s on %i×%i, touch %s, opens at scale %d', (level, width, height, isTouch, scale) => {
  const screen = { width, height, isTouch, pixelRatio: isTouch ? 2 : 1 };
  expect(comfortableScale(presets[level], screen)).toBe(scale);
});
