import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seal, unseal } from '../../common/save.js';
import { presets } from '../board/presets.js';
import { createGame } from '../game.js';
import { gameOn, manualClock, picture, thrownBy } from '../testing/boards.js';
import { loadGame, parseSave, playReplay, replayOf, saveGame, saveReplay } from './index.js';
import { FORMAT } from './save.js';
import { writeBody } from './saveBody.js';
import { mutations, outcomeOf, playedGames, snapshot } from './testing/games.js';

const still = { now: () => 0 };
const GOLDEN = readFileSync(new URL('golden/minesweeper-1.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** A well-wrapped save of any moves, as a forger would make it. */
function forged(
  moves,
  { width = 3, height = 1, elapsed = moves.at(-1)?.time ?? 0, ...setup } = {},
) {
  const mineMap = new Uint8Array(width * height).fill(1, 1, 2);
  const size = { width, height, mines: 1, topology: 'square' };
  return seal(
    { ...FORMAT, version: 1 },
    writeBody({
      ...size,
      isFixed: false,
      moves,
      elapsed,
      setup: { board: { mineMap }, start: null, questionMarks: true, assisted: false, ...setup },
    }),
  );
}
const reveal = (x, time = 0) => ({ type: 'reveal', x, y: 0, time });

test('version 1 opens whole', () => {
  const [dealt, fixed, undealt] = GOLDEN.map((text) => loadGame(text, still));
  expect(snapshot(dealt)).toMatchObject({
    state: {
      status: 'playing',
      topology: 'hex',
      assisted: true,
      questionMarks: false,
      minesLeft: 2,
    },
    layout: ['....*', '.....', '...*.', '*....'],
    elapsed: 71_797,
    meta: { room: 'çà' },
    moves: [
      { type: 'mark', x: 4, y: 0, time: 0 },
      { type: 'reveal', x: 0, y: 0, time: 0 },
      { type: 'reveal', x: 3, y: 2, time: 1500 },
      { type: 'undo', time: 1500 },
      { type: 'pause', time: 1750 },
      { type: 'resume', time: 1750 },
      { type: 'question-marks', enabled: false, time: 1750 },
      { type: 'chord', x: 3, y: 0, time: 71_750 },
    ],
  });
  const deal = vi.fn();
  const again = loadGame(GOLDEN[0], { deal });
  again.restart();
  again.reveal(0, 0);
  expect(deal.mock.calls[0][0]).toMatchObject({ seed: 'golden/2', firstClick: 'opening' });

  expect([fixed.cellAt(1, 0), fixed.elapsed(), fixed.layout()[4].at(-1)]).toEqual([1, 7, '*']);
  fixed.restart();
  expect(fixed.getState()).toMatchObject({
    start: { x: 1, y: 0 },
    topology: 'torus',
    assisted: false,
  });
  expect([undealt.cellAt(8, 8), undealt.layout(), undealt.getState().questionMarks]).toEqual([
    'flag',
    null,
    false,
  ]);
});

test('any game loads as it was saved, saves the same again, and goes on to the same next board', () => {
  const statuses = new Set();
  const property = fc.property(playedGames(), (game) => {
    const text = saveGame(game);
    const loaded = loadGame(text, still);
    statuses.add(game.getState().status);
    expect(text).toMatch(/^[\w.-]+$/);
    expect(snapshot(loaded)).toEqual(snapshot(game));
    expect(saveGame(loaded)).toBe(text);
    if (game.layout()) {
      expect(parseSave(text)).toEqual(replayOf(game));
      expect(playReplay(replayOf(game)).moves()).toEqual(game.moves());
    }
    for (const each of [game, loaded]) {
      each.restart();
      each.reveal(1, 1);
    }
    expect(loaded.layout()).toEqual(game.layout());
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(statuses.size).toBe(4);
});

test('after a loss, an undo and 12 s of play, a save resumes at 12 s however late it is loaded', () => {
  const clock = manualClock();
  const game = gameOn('*../..*/...', clock);
  game.reveal(1, 0);
  clock.time += 5000;
  game.reveal(0, 0);
  game.undo();
  clock.time += 7000;
  const text = saveGame(game);
  clock.time += 86_400_000;
  const loaded = loadGame(text, clock);
  expect([picture(loaded), loaded.elapsed()]).toEqual(['#2#/###/###', 12_000]);
  clock.time += 500;
  expect(loaded.elapsed()).toBe(12_500);
});

test('a save made while dealing loads as ready, with its marks', () => {
  const game = createGame({ deal: () => new Promise(() => {}) });
  game.mark(1, 1);
  game.reveal(0, 0);
  const loaded = loadGame(saveGame(game));
  expect([game.getState().status, loaded.getState().status, loaded.cellAt(1, 1)]).toEqual([
    'dealing',
    'ready',
    'flag',
  ]);
});

test('a saved replay with no moves is that board to play, with no seed, meta or assistance', () => {
  const game = createGame({
    width: 3,
    height: 1,
    mines: 1,
    seed: 'secret',
    deal: () => ({ layout: ['.*.'], meta: 'secret' }),
  });
  game.reveal(2, 0);
  const text = saveReplay({ ...replayOf(game), moves: [] });
  const board = loadGame(text);
  expect(unseal(FORMAT, text, (body) => Buffer.from(body).toString())).not.toContain('secret');
  expect(snapshot(board)).toMatchObject({
    layout: ['.*.'],
    meta: undefined,
    state: { status: 'ready', start: { x: 2, y: 0 }, assisted: false },
  });
});

test('saves are compact, and the largest board fits', () => {
  const lengthOf = (options) => {
    const game = createGame({ ...options, seed: 1, ...still });
    game.reveal(0, 0);
    expect(loadGame(saveGame(game)).layout()).toEqual(game.layout());
    return saveReplay(replayOf(game)).length;
  };
  expect(lengthOf(presets.expert)).toBeLessThan(120);
  expect(lengthOf({ width: 1000, height: 1000, mines: 10 })).toBeLessThan(90);
  expect(lengthOf({ width: 1000, height: 1000, mines: 500_000 })).toBeLessThan(170_000);
});

test('a byte order mark and line breaks change nothing', () => {
  const wrapped = `\ufeff${GOLDEN[0].replace(/.{30}/g, '$&\r\n')}\n`;
  expect(saveGame(loadGame(wrapped, still))).toBe(GOLDEN[0]);
});

test('every cut and every changed character is refused', () => {
  const [text] = GOLDEN;
  for (let at = 0; at < text.length; at++) {
    const altered = `${text.slice(0, at)}${text[at] === 'a' ? 'b' : 'a'}${text.slice(at + 1)}`;
    for (const broken of [text.slice(0, at), altered])
      expect(outcomeOf(() => loadGame(broken))).toBe('invalid-save');
  }
});

test.each([
  ['cut off', GOLDEN[0].slice(0, 60), 'invalid-save', 'cut off'],
  ['from a newer release', 'minesweeper.4.anything', 'newer-version', 'version 4'],
  [
    'made with a later kind of move',
    seal(FORMAT, Uint8Array.of(2, 1, 0, 0, 0, 0, 1, 31, 0, 0)),
    'newer-version',
    'kind of move',
  ],
  ['of another game', 'hangman.1.e30.00000000', 'invalid-save', 'not a saved minesweeper game'],
  ['not text', null, 'invalid-save', 'must be text'],
  ['oversized', 'm'.repeat(10_000_001), 'too-large', '10,000,000'],
  ['played on past its end', forged([reveal(1), reveal(0)]), 'invalid-save', 'Move 2 (reveal)'],
  ['timed before it began', forged([reveal(0, 5)]), 'invalid-save', 'Move 1'],
  ['timed after it ended', forged([reveal(1)], { elapsed: 9 }), 'invalid-save', 'clock'],
  ['played off the board', forged([reveal(3)]), 'invalid-save', 'y must be'],
  ['started on a mine', forged([], { start: { x: 1, y: 0 } }), 'invalid-save', 'start is a mine'],
  [
    'played on no board',
    forged([reveal(0)], { board: null }),
    'invalid-save',
    'before the game is dealt',
  ],
])('a save that is %s is refused', (_, text, code, reason) => {
  expect(thrownBy(() => loadGame(text))).toMatchObject({
    code,
    message: expect.stringContaining(reason),
  });
});

test("loading never calls the host's deal", () => {
  const deal = vi.fn();
  expect(outcomeOf(() => loadGame(forged([reveal(0)], { board: null }), { deal }))).toBe(
    'invalid-save',
  );
  expect(deal).not.toHaveBeenCalled();
});

test('a short save cannot ask for unbounded work', () => {
  const moves = Array(500)
    .fill([reveal(999), { type: 'undo', time: 0 }])
    .flat();
  const text = forged(moves, { width: 1000, height: 1000 });
  expect(thrownBy(() => loadGame(text))).toMatchObject({
    code: 'too-large',
    message: expect.stringContaining('cell changes'),
  });
  expect(thrownBy(() => parseSave(text, { maxCells: 480 })).message).toContain('the limit is 480');
}, 60_000);

test.each([1, 2])(
  'a damaged body of version %i with a right checksum opens or is refused, and never crashes',
  (version) => {
    const shaped = createGame({
      layout: ['*.._', '...*'],
      position: ['F1._', '.1?.'],
      now: () => 0,
    });
    shaped.reveal(2, 0);
    const outcomes = new Set();
    const games =
      version === 1
        ? playedGames()
        : fc.constantFrom(shaped, createGame({ shape: ['_...', '....'], mines: 1 }));
    const bodies = games.map((game) => unseal(FORMAT, saveGame(game), (body) => body));
    const property = fc.property(mutations(bodies), (body) => {
      outcomes.add(outcomeOf(() => saveGame(loadGame(seal({ ...FORMAT, version }, body)))));
    });
    fc.assert(property, { seed: 2, numRuns: 1500 });
    outcomes.delete('too-large');
    if (version > 1) outcomes.delete('newer-version');
    expect(outcomes).toEqual(new Set(['opened', 'invalid-save']));
  },
);
