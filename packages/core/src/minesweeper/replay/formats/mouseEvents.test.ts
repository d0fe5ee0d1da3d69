import { expect, test } from 'vitest';
import { mouseEventsOf } from './mouseEvents.js';

test.each([700, 699, 690])('a press is kept when its release is sampled at %i ms', (released) => {
  const at = (time, pressing) => ({ time, x: 0.5, y: 0.5, pressing });
  const replay = {
    layout: ['.*.', '**.'],
    moves: [
      { type: 'reveal', x: 2, y: 0, time: 0 },
      { type: 'reveal', x: 0, y: 0, time: 700 },
    ],
    pointer: [at(100, 'reveal'), at(released, null)],
  };
  const presses = mouseEventsOf(replay, true).filter(({ kind }) => kind === 'lc');
  expect(presses.map(({ time }) => time)).toEqual([0, 100]);
});
