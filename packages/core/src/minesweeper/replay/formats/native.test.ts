import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame } from '../../game.js';
import { dealNoGuess } from '../../solver/index.js';
import { manualClock, thrownBy } from '../../testing/boards.js';
import {
  formatEvf,
  formatRawvf,
  measureGame,
  parseFile,
  parseSave,
  playReplay,
  replayOf,
  saveGame,
  saveReplay,
} from '../index.js';
import { mutations, outcomeOf, playedGames } from '../testing/games.js';
import { LAYOUT, SAMPLES } from '../testing/nativeFiles.js';

function figuresOf(replay) {
  const game = playReplay(replay);
  const { elapsed, bbbv, clicks } = measureGame(game);
  return [game.getState().status, elapsed, bbbv, clicks];
}

describe.each(Object.entries(SAMPLES))('%s', (name, write) => {
  test('gives the board, the player, the moves and the path', () => {
    const replay = parseFile(write());
    // These samples have the name in Windows-1252, which nothing in a file says.
    const player = /^(AVF|RMV 1|MVF (0.96|2007))$/.test(name) ? 'Zo\ufffd' : 'Zoë';
    expect(replay).toMatchObject({ layout: LAYOUT, player, start: { x: 7, y: 7 } });
    expect(figuresOf(replay)).toEqual(['won', 1500, 2, 3]);
    expect(replay.pointer).toContainEqual({ time: 200, x: 3.5, y: 2.25, pressing: null });
  });

  test('that is cut off anywhere is refused, or has lost none of its game', () => {
    const whole = write();
    const { moves } = parseFile(whole);
    for (let length = 0; length < whole.length; length++) {
      const cut = whole.subarray(0, length);
      // What is left of an MVF can be exactly an MBF board.
      if (outcomeOf(() => parseFile(cut)) === 'opened' && length !== 4 && length !== 24)
        expect(parseFile(cut).moves, `${length} bytes`).toEqual(moves);
    }
  });

  test('that is damaged plays or is refused, and never crashes', () => {
    const outcomes = new Set();
    const holds = (bytes) => void outcomes.add(outcomeOf(() => playReplay(parseFile(bytes))));
    fc.assert(fc.property(mutations(fc.constant(write())), holds), { seed: 6, numRuns: 600 });
    expect([...outcomes].filter((code) => code !== 'unknown-file').sort()).toEqual([
      'invalid-file',
      'opened',
    ]);
  });
});

test.each([
  ['EVF 3', 11, 'recursive chording'],
  ['EVF 4', 6, 'strong solvable'],
  ['RMV 2', 12, 'recursive flagging'],
  ['MVF 2007', 9, 'mode 9'],
])('%s in mode %i is refused by name', (format, mode, variant) => {
  expect(thrownBy(() => parseFile(SAMPLES[format](mode)))).toMatchObject({
    code: 'unknown-file',
    cause: { variant },
  });
});

test.each([
  ['EVF 3', 1],
  ['RMV 1', 2],
  ['MVF 2007', 3],
])('%s in mode %i is assisted', (format, mode) => {
  expect(parseFile(SAMPLES[format](mode)).assisted).toBe(true);
});

test('a wide AVF finds its first event after noise that looks like one', () => {
  const summary = Buffer.from('\x04\x7f\x04[3|W40H8M1|1.1.2030|B1T1.00]', 'latin1');
  const click = [3, 5].flatMap((code) => [code, 1, 1, 20, 0, 0, 0, 60]);
  const ending = [1, 0, 0, 0, 0, 0, 0, 0, ...Buffer.from('1\rcs=x\rAna\rArbiter')];
  const file = Uint8Array.of(
    52,
    9,
    9,
    9,
    9,
    6,
    39,
    7,
    0,
    1,
    1,
    1,
    ...summary,
    4,
    3,
    ...click,
    ...ending,
  );
  expect(parseFile(file).start).toEqual({ x: 17, y: 3 });
});

test.each([
  [0x00, false],
  [0x80, true],
])(
  'an EVF that Metasweeper converted, with settings %i, has marks: %s',
  (settings, questionMarks) => {
    const text = Buffer.from(SAMPLES['EVF 4']()).toString('latin1');
    const file = Buffer.from(text.replace('Test\0', 'Arbiter\0Meta 3.2\0utf-8\0'), 'latin1');
    file.set([0x88, settings], 1);
    expect(parseFile(file).questionMarks).toBe(questionMarks);
  },
);

test('an EVF that says it was won, and whose moves do not win, is refused', () => {
  const file = formatEvf({ layout: LAYOUT, moves: [{ type: 'reveal', x: 7, y: 7, time: 0 }] });
  expect(parseFile(file).moves).toHaveLength(1);
  file[1] |= 0x80;
  expect(() => parseFile(file)).toThrow('its moves do not win it');
});

test('a game exported as EVF reads back with the same result, time, 3BV and open cells', () => {
  const opened = (game) =>
    game.layout().map((row, y) => [...row].map((_, x) => typeof game.cellAt(x, y)));
  const holds = (game) => {
    fc.pre(game.layout() !== null);
    const replay = parseFile(formatEvf(replayOf(game), { player: 'Zoë' }));
    expect([replay.player, figuresOf(replay).slice(0, 3), opened(playReplay(replay))]).toEqual([
      'Zoë',
      figuresOf(replayOf(game)).slice(0, 3),
      opened(game),
    ]);
  };
  fc.assert(fc.property(playedGames({ plain: true }), holds), { seed: 7, numRuns: 300 });
});

test("a game's path is in its replay and its exports, and not in its save", () => {
  const clock = manualClock();
  const [game, twin] = [0, 1].map(() => createGame({ layout: LAYOUT, now: clock.now }));
  for (const x of [2, 7.5]) game.track({ x, y: 7.5, pressing: null });
  for (const each of [game, twin]) each.reveal(7, 7);
  for (const [x, pressing] of [
    [3.5, null],
    [1.25, 'reveal'],
    [0.5, 'reveal'],
  ]) {
    clock.time += 100;
    game.track({ x, y: 0.5, pressing });
  }
  for (const each of [game, twin]) each.reveal(0, 0);
  const { pointer } = replayOf(game);
  expect([pointer.map(({ time }) => time), saveGame(game)]).toEqual([
    [0, 100, 200, 300],
    saveGame(twin),
  ]);
  for (const format of [formatEvf, formatRawvf])
    expect(parseFile(format(replayOf(game))).pointer).toEqual(expect.arrayContaining(pointer));
});

const folder = `${process.env.MINADO_CORPUS}/native`;

describe.skipIf(!existsSync(folder))("files from players' programs", () => {
  test('reach the recorded result, time, 3BV and clicks, also by way of an export', () => {
    const rows = readFileSync(`${folder}/expected.tsv`, 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(21);
    for (const [file, status, time, bbbv, clicks] of rows.map((row) => row.split('\t'))) {
      const replay = parseFile(readFileSync(`${folder}/${file}`));
      const figures = figuresOf(replay);
      expect(figures, file).toEqual([
        status,
        expect.any(Number),
        Number(bbbv),
        Number(clicks || figures[3]),
      ]);
      expect(Math.abs(figures[1] - time), file).toBeLessThanOrEqual(10);
      expect(figuresOf(parseFile(formatEvf(replay))), file).toEqual(figures);
    }
  });

  test('with no header and no end mark are refused wherever they are cut', () => {
    const whole = readFileSync(`${folder}/clone-0.96.mvf`);
    for (let length = 300; length < whole.length; length += 7)
      expect(() => parseFile(whole.subarray(0, length)), `${length} bytes`).toThrow('cut off');
  });

  test('are refused when cut in half', () => {
    for (const file of readdirSync(folder).filter((name) => !name.endsWith('.tsv'))) {
      const whole = readFileSync(`${folder}/${file}`);
      expect(() => parseFile(whole.subarray(0, whole.length >> 1)), file).toThrow('cut off');
    }
  });
});

describe('an export says how its game was played', () => {
  const played = (options, moves) => {
    const game = createGame({ now: () => 0, ...options });
    moves.forEach(game.play);
    return replayOf(game);
  };
  const first = { type: 'reveal', x: 1, y: 1 };

  test.each([
    [
      'no-guess',
      5,
      { deal: (request) => ({ layout: dealNoGuess(request), meta: { noGuess: true } }) },
    ],
    ['opening', 4, { firstClick: 'opening' }],
  ])(
    'a board that was dealt as %s has mode %i, also when exported again',
    (dealt, code, options) => {
      const replay = parseSave(saveReplay(played(options, [first])));
      const again = parseFile(formatEvf(replay));
      expect([formatEvf(again)[9], again.assisted, parseFile(formatRawvf(again)).dealt]).toEqual([
        code,
        undefined,
        dealt,
      ]);
    },
  );

  test.each([7, 8, 10])('mode %i, which moves mines, opens as assisted', (code) => {
    expect(parseFile(formatEvf(played({}, [first])).with(9, code)).assisted).toBe(true);
  });

  test('EVF keeps the count of clicks, however marks were cycled or set', () => {
    const move = fc.record({
      type: fc.constantFrom('mark', 'mark', 'mark', 'reveal', 'chord'),
      x: fc.nat(2),
      y: fc.nat(1),
      to: fc.constantFrom(undefined, undefined, 'none', 'flag', 'question'),
    });
    const board = { layout: ['..*..', '.....', '*...*'], start: { x: 1, y: 1 } };
    const property = fc.property(fc.array(move, { maxLength: 25, size: 'max' }), (moves) => {
      const replay = played(board, [...moves, first]);
      const [before, after] = [replay, parseFile(formatEvf(replay))].map(playReplay);
      fc.pre(before.getState().status !== 'ready');
      const figures = (game) => [measureGame(game).clicks, game.getState().minesLeft];
      expect(figures(after)).toEqual(figures(before));
    });
    fc.assert(property, { seed: 21, numRuns: 300 });
  });
});
