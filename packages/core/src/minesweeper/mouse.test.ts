import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame } from './game.js';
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

const folder = `${process.env.MINADO_CORPUS}/recordings`;

describe.skipIf(!existsSync(folder))("real players' recorded mouse events", () => {
  test('reach the recorded result and time', () => {
    const rows = readFileSync(`${folder}/expected.tsv`, 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(13);
    for (const [file, status, time] of rows.map((row) => row.split('\t'))) {
      const game = playRecording(readFileSync(`${folder}/${file}`, 'latin1'));
      expect([file, game.getState().status, game.elapsed()]).toEqual([file, status, Number(time)]);
    }
  });
});

function playRecording(text) {
  const layout = text.match(/^[0*]+(?=\s*$)/gm).map((row) => row.replaceAll('0', '.'));
  let time = 0;
  const game = createGame({ layout, questionMarks: /^marks: on/im.test(text), now: () => time });
  const events = [...text.matchAll(/^(-?[\d.]+) ([lrm])([crv]) .*\((-?\d+) (-?\d+)\)/gm)];
  // A recording may begin with its first click already held.
  const firstButtonEvent = events.find((event) => event[3] !== 'v');
  let mouse = idleMouse;
  if (firstButtonEvent[3] === 'r') {
    mouse = stepMouse(mouse, { type: 'press', button: 'left', cell: null }).state;
  }

  for (const [, seconds, button, kind, left, top] of events) {
    time = Math.round(seconds * 1000);
    const [x, y] = [Math.floor(left / 16), Math.floor(top / 16)];
    const type = { c: 'press', r: 'release', v: 'move' }[kind];
    const cell = layout[y]?.[x] ? { x, y } : null;
    const { state, move } = stepMouse(mouse, { type, button: BUTTONS[button], cell });
    mouse = state;
    if (move) game[move.type](move.x, move.y);
  }
  return game;
}
