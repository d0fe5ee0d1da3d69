import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOn, picture, thrownBy } from '../../testing/boards.js';
import {
  formatRawvf,
  loadGame,
  measure,
  parseFile,
  parseRawvf,
  playReplay,
  replayOf,
  saveReplay,
} from '../index.js';
import { mutations, outcomeOf, playedGames, snapshot } from '../testing/games.js';

const RECORDING = `Player: Zoë
Width: 3
Height: 3
Mines: 1
Status: lost
Board:
*00
000
000
Events:
-0.20 mv (-5 900)
-0.01 lr 2 2 (24 24)
number1 2 2
0.50 lc 3 1 (40 8)
0.55 lr (48 8)
0.60 rc 1 1 (8 8)
0.70 lc (8 8)
1.24 rr 2 2 (20 20)
1.30 lr 2 2 (20 20)
won
`;

test('events are played under the mouse rules, whatever the headers say', () => {
  const replay = parseRawvf(RECORDING);
  expect(replay).toMatchObject({
    player: 'Zoë',
    layout: ['*..', '...', '...'],
    start: { x: 1, y: 1 },
    questionMarks: false,
    moves: [
      { type: 'reveal', x: 1, y: 1, time: 0 },
      // The release off the board is a wasted click.
      { type: 'reveal', x: 1, y: 1, time: 560 },
      { type: 'mark', x: 0, y: 0, time: 610 },
      { type: 'chord', x: 1, y: 1, time: 1250 },
    ],
  });
  expect(playReplay(replay).getState().status).toBe('won');
});

test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${RECORDING.replaceAll('\n', '\r\n')}`)],
  ['capitals', RECORDING.toUpperCase().replace('ZOË', 'Zoë')],
  ['blank lines and padding', RECORDING.replaceAll('\n', ' \n\n\t')],
  ['UTF-16', Buffer.from(`\ufeff${RECORDING}`, 'utf16le')],
  [
    'a length that an MBF board could have',
    Buffer.from(`Width: 3\n${RECORDING}`.padEnd(4 + 2 * 0x6474, '\n')),
  ],
  ['times with no leading zero', RECORDING.replaceAll('0.', '.')],
  ['decimal commas', RECORDING.replaceAll('.', ',')],
  [
    'larger squares',
    `SquareSize: 32\n${RECORDING.replace(/\((\S+) (\S+)\)/g, (_, x, y) => `(${2 * x} ${2 * y})`)}`,
  ],
])('%s change nothing', (_, file) => {
  expect(parseFile(file)).toEqual(parseRawvf(RECORDING));
});

test('a byte that is not UTF-8 spoils only its letter of the name', () => {
  expect(parseFile(Buffer.from(RECORDING, 'latin1'))).toEqual({
    ...parseRawvf(RECORDING),
    player: 'Zo\ufffd',
  });
});

test.each([
  [['Height: 3', 'Height: 4'], 'Height is 4, but it has 3 rows'],
  [['Mines: 1', 'Mines: lots'], 'but is "lots"'],
  [['Mines: 1', 'Mines: 2'], 'its board has 1'],
  [['*00', '*0'], 'line 7 should be a board row of 3'],
  [['0.60', '0.6.0'], 'line 16 should be an event'],
  [[/Events:.*/s, ''], 'ends before its first click'],
  [[/(?<=Events:).*/s, ''], 'ends before its first click'],
  [[/20\)\nwon/, ''], 'line 19 should be an event'],
])('replacing %j is explained', ([from, to], reason) => {
  expect(thrownBy(() => parseRawvf(RECORDING.replace(from, to)))).toMatchObject({
    code: 'invalid-file',
    message: expect.stringContaining(reason),
  });
});

test('a classic game is exported, and read back to the same cells, clicks and time', () => {
  const property = fc.property(playedGames({ plain: true }), (game) => {
    fc.pre(game.layout() !== null);
    const replay = replayOf(game);
    expect(snapshot(playReplay(parseRawvf(formatRawvf(replay))))).toEqual(
      snapshot(playReplay(replay)),
    );
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test('an export leaves out a reveal that waited for the start, and says that help was had', () => {
  const game = gameOn('*.*.', { start: { x: 3, y: 0 } });
  game.reveal(0, 0);
  game.reveal(3, 0);
  game.pause();
  game.resume();
  game.assist();
  const text = formatRawvf(replayOf(game), { player: 'Zoë' });
  expect(text).toMatch(/Player: Zoë\n.*Mode: Cheat/s);
  expect(picture(playReplay(parseRawvf(text)))).toBe('###1');
  expect(parseRawvf(text).assisted).toBe(true);
  expect(() => formatRawvf(replayOf(game), { player: 'a\nWidth: 9' })).toThrow('control');
});

test.each([
  ['a hex board', { topology: 'hex' }, () => {}],
  ['a torus board', { topology: 'torus' }, () => {}],
  ['an undo', {}, (game) => game.undo()],
])('an export refuses %s', (reason, options, play) => {
  const game = gameOn('*../.../..*', options);
  game.reveal(1, 1);
  play(game);
  expect(thrownBy(() => formatRawvf(replayOf(game)))).toMatchObject({
    code: 'cannot-export',
    message: expect.stringContaining(reason),
  });
});

const sample = (name) => readFileSync(new URL(`cases/${name}.rawvf`, import.meta.url));

test.each([
  'control',
  'left-chord',
  'shift-chord',
  'marks-toggled',
  'no-mines-header',
  'no-events-line',
  'cheat-with-note',
])('%s is won in 2.1 seconds, also after an export', (name) => {
  const replay = parseFile(sample(name));
  for (const game of [replay, parseFile(formatRawvf(replay))].map(playReplay)) {
    const { status, assisted } = game.getState();
    expect([status, game.elapsed(), assisted]).toEqual(['won', 2100, name.includes('cheat')]);
  }
});

test.each([
  ['Classic', () => {}],
  ['UPK', (game) => [game.retry(), game.reveal(1, 1)]],
  ['Cheat', (game) => [game.pause(), game.resume()]],
])('an export says that its mode is %s, and keeps saying so', (mode, play) => {
  const game = gameOn('*../.../..*');
  game.reveal(1, 1);
  play(game);
  expect(formatRawvf(parseFile(formatRawvf(replayOf(game))))).toContain(`Mode: ${mode}\n`);
});

test.each([
  ['SuperFlag: On', 'SuperFlag'],
  ['Mode: Flag recursive', 'flag recursive'],
  ['Level: Marathon', 'Marathon'],
])('%s is refused by name', (header, name) => {
  expect(() => parseFile(`${header}\n${RECORDING}`)).toThrow(name);
});

test.each([
  ['Mode: ng', { questionMarks: false }],
  ['Mode: Lucky', { assisted: true }],
  ['QuestionMarks: on', { questionMarks: true }],
])('%s is understood', (header, expected) => {
  expect(parseFile(`${header}\n${sample('control')}`)).toMatchObject(expected);
});

test('a board that changes during the game is refused by name', () => {
  expect(() => parseFile(`${sample('control')}\nBoard:\n00*`)).toThrow('a board that changes');
});

test('events that end long before the stated time are cut off', () => {
  const begun = 'Board:\n*00\n000\n000\nEvents:\n0 lc (24 24)\n0 lr (24 24)\n2 mv (1 1)\n';
  expect(parseFile(`Time: 2.5\n${begun}`).moves).toHaveLength(1);
  expect(() => parseFile(`Time: 47.21\n${begun}`)).toThrow('cut off after 2 of its 47.21 seconds');
});

test('a right press on a number is a click of its own only if no chord follows', () => {
  const clicks = (events) =>
    parseFile(RECORDING.replace(/0\.50.*/s, events.map((kind) => `1 ${kind} (24 24)`).join('\n')))
      .moves.map(({ type }) => type)
      .slice(1);
  expect([clicks(['rc', 'lc', 'lr', 'rr']), clicks(['rc', 'rr', 'mc', 'mr'])]).toEqual([
    ['chord'],
    ['mark', 'chord'],
  ]);
});

test('a damaged recording plays or is refused, and never crashes', () => {
  const outcomes = new Set();
  const property = fc.property(mutations(fc.constant(Buffer.from(RECORDING))), (bytes) => {
    outcomes.add(outcomeOf(() => playReplay(parseRawvf(bytes))));
  });
  fc.assert(property, { seed: 5, numRuns: 3000 });
  expect(outcomes).toEqual(new Set(['opened', 'invalid-file']));
});

const folder = `${process.env.MINADO_CORPUS}/recordings`;

describe.skipIf(!existsSync(folder))("real players' recordings", () => {
  test('reach the recorded result, time, 3BV and openings, also by way of a save and an export', () => {
    const rows = readFileSync(`${folder}/expected.tsv`, 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(13);
    for (const row of rows) {
      const [file] = row.split('\t');
      const replay = parseFile(readFileSync(`${folder}/${file}`));
      const { bbbv, openings } = measure(replay.layout);
      for (const game of [
        playReplay(replay),
        loadGame(saveReplay(replay)),
        playReplay(parseRawvf(formatRawvf(replay))),
      ]) {
        expect([file, game.getState().status, game.elapsed(), bbbv, openings].join('\t')).toBe(row);
      }
    }
  });
});
