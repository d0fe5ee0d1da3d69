import { expect, test } from 'vitest';
import { idleMouse, stepMouse } from './mouse.js';

const BUTTONS = { l: 'left', r: 'right', m: 'middle', s: 'left' };

/** Plays steps such as `+l1` (left press on cell 1), `-r2`, `>3` (move), `-lx` (off the board). */
function gesture(script) {
  let state = idleMouse;
  const moves = [];
  for (const step of script.split(' ')) {
    const type = { '+': 'press', '-': 'release', '>': 'move' }[step[0]];
    const cell = step.at(-1) === 'x' ? null : { x: Number(step.at(-1)), y: 0 };
    const next = stepMouse(state, { type, cell, button: BUTTONS[step[1]], shift: step[1] === 's' });
    state = next.state;
    if (next.move) moves.push(`${next.move.type} ${next.move.x}`);
  }
  return { moves, armed: state.armed, x: state.cell?.x };
}

test.each([
  ['left sinks and follows the drag', '+l1 >2', [], 'reveal'],
  ['left reveals where it is released', '+l1 >2 -l2', ['reveal 2'], null],
  ['a release off the board does nothing', '+l1 >x -lx', [], null],
  ['a drag may leave and come back', '+l1 >x >3 -l3', ['reveal 3'], null],
  ['right marks on the press', '+r1 >2 -r2', ['mark 1'], null],
  ['both buttons arm a chord', '+l1 +r1', [], 'chord'],
  ['left released first', '+l1 +r1 -l1 -r1', ['chord 1'], null],
  ['right released first', '+l1 +r1 -r1 -l1', ['chord 1'], null],
  ['nothing stays sunk after the first release', '+l1 +r1 -r1 >2', ['chord 1'], null],
  ['the middle button chords', '+m1 >2 -m2', ['chord 2'], null],
  ['Shift and left chords', '+s1 -l1', ['chord 1'], null],
  ['flag, add left, slide, release', '+r0 +l0 >1 -l1 -r1', ['mark 0', 'chord 1'], null],
  ['right again chords again', '+l1 +r1 -r1 +r2 -r2 -l2', ['chord 1', 'chord 2'], null],
  ['left again chords again', '+l1 +r1 -l1 +l2 -l2 -r2', ['chord 1', 'chord 2'], null],
  ['a release with no press does nothing', '-l1 +l1 -r1', [], 'reveal'],
])('%s: %s', (_, script, moves, armed) => {
  expect(gesture(script)).toMatchObject({ moves, armed });
});
