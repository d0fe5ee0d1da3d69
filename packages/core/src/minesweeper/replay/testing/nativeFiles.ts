// One short game, written in each binary format from its description.

export const LAYOUT = [
  '.*......',
  '**......',
  '**......',
  '**......',
  '**......',
  '*.......',
  '........',
  '........',
];

const MINES = LAYOUT.flatMap((row, y) =>
  [...row].flatMap((cell, x) => (cell === '*' ? [[x, y]] : [])),
);
/** Time, the event's code in RMV and EVF, x, y, and the buttons that are then down. */
const EVENTS = [
  [0, 2, 120, 120, 1],
  [0, 3, 120, 120, 0],
  [200, 1, 56, 36, 0],
  [700, 4, 24, 8, 4],
  [800, 5, 24, 8, 0],
  [1400, 2, 8, 8, 1],
  [1500, 3, 8, 8, 0],
];

const uint = (length, value) =>
  Array.from({ length }, (_, i) => Math.floor(value / 256 ** (length - 1 - i)) & 255);
const utf8 = (text) => [...Buffer.from(text)];
const latin1 = (text) => [...Buffer.from(text, 'latin1')];
const zeros = (length) => new Array(length).fill(0);
const file = (...parts) => Uint8Array.from(parts.flat(3));
const board = (first) => [8, 8, 0, 10, MINES.flat().map((at) => at + first)];

function avf() {
  const codes = [0, 1, 3, 5, 9, 17];
  const events = EVENTS.map(([time, code, x, y]) => [
    codes[code],
    0,
    1 + Math.floor(time / 1000),
    x,
    (time % 1000) / 10,
    0,
    0,
    y,
  ]);
  const ending = latin1(`123cs=${'x'.repeat(16)}\rRealTime: 1.50\rZoë\rMinesweeper Arbiter 0.52.3`);
  const mines = MINES.map(([x, y]) => [y + 1, x + 1]);
  return file(
    [52, 9, 9, 9, 9, 3],
    mines,
    latin1('?[?\x7f?[0|1.1.2030|B2T2.50]\x0c\x0a'),
    events,
    [1],
    zeros(7),
    ending,
  );
}

function rmv(version, mode = 0) {
  const [left, top, size] = version === 1 ? [12, 56, 1] : [0, 0, 2];
  const name = version === 1 ? latin1('Zoë') : utf8('Zoë');
  const parts = [
    [0, 1, name.length, name],
    [zeros(4), board(0)],
    [],
    [0, 0, mode, 0, version === 1 ? [] : [2, 0, 32]],
    ...(version === 1 ? [] : [[0, 0]]),
  ].map((part) => part.flat(3));
  const mouse = EVENTS.slice(1).map(([time, code, x, y]) => [
    code,
    uint(3, time),
    0,
    uint(2, size * x + left),
    uint(2, size * y + top),
    9,
    0,
    0,
  ]);
  const events = [mouse, 16].flat(3);
  const lengths = [
    zeros(8),
    parts.map((part) => uint(2, part.length)),
    uint(4, events.length),
    0,
    0,
  ];
  return file(utf8('*rmv'), [0, version], lengths, parts, events, uint(3, 1500));
}

function evf(version, mode = 0) {
  const bits = LAYOUT.map((row) =>
    Number.parseInt(row.replaceAll('.', '0').replaceAll('*', '1'), 2),
  );
  const head = [version, 0x80, version < 3 ? [] : 0x80, 8, 8, 0, 10, 16, uint(2, mode), 0, 2];
  if (version < 4) {
    const events = EVENTS.map(([time, code, x, y]) => [
      code,
      uint(3, time),
      uint(2, x),
      uint(2, y),
    ]);
    return file(
      head,
      uint(3, 1500),
      utf8('Test\0Zoë\0'),
      zeros(version < 2 ? 5 : 6),
      bits,
      events,
      [0],
      zeros(32),
    );
  }
  const steps = EVENTS.map(([time, code, x, y], i) => {
    const [before = 0, , left = 0, top = 0] = EVENTS[i - 1] ?? [];
    return [
      255,
      uint(2, time - before),
      code,
      0,
      uint(2, x - left + 65_536),
      uint(2, y - top + 65_536),
    ];
  });
  return file(
    head,
    uint(4, 1500),
    zeros(18),
    utf8('Test\0Zoë\0\0\0'),
    [0, 1, 7],
    bits,
    [0, 0],
    steps,
    [82, 0, 0, 0, 0],
  );
}

function oldMvf() {
  const events = EVENTS.map(([time, , x, y, buttons]) => [
    Math.floor(time / 1000),
    (time % 1000) / 10,
    buttons,
    0,
    x,
    0,
    y,
    0,
  ]);
  return file(board(0), [0, 0], events, [0, 1, 50], latin1('Zoë'.padEnd(100)), zeros(22));
}

function mvf2007(mode = 1) {
  // The digits that the key 0 gives, whose sorted order is the order of the bits.
  const { sqrt, sin, cos } = Math;
  const root = sqrt(1000);
  const digits = [
    cos(root + 1000),
    sin(sqrt(root)),
    cos(root),
    sin(1000),
    cos(sqrt(root + 1000)),
    sin(sqrt(root + 1000)),
  ]
    .map((value) => Math.abs(value).toFixed(8).slice(2))
    .join('');
  const order = [...digits].map((digit, place) => [digit, place]).sort(([a], [b]) => a - b);
  const events = EVENTS.map(([time, , x, y, buttons]) => {
    const plain =
      (buttons === 4 ? 1 : 4 * buttons) + (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14 + time * 2 ** 25;
    const bytes = zeros(6);
    for (const [bit, [, place]] of order.entries())
      bytes[place >> 3] |= (Math.floor(plain / 2 ** bit) % 2) << (place % 8);
    return bytes;
  });
  const head = [0x11, 0x4d, zeros(25), utf8('7'), zeros(51), mode, uint(3, 1500), 0];
  return file(head, board(1), [3], latin1('Zoë'), [0, 0], uint(3, EVENTS.length), events);
}

export const SAMPLES = {
  AVF: avf,
  'RMV 1': (mode) => rmv(1, mode),
  'RMV 2': (mode) => rmv(2, mode),
  'EVF 1': (mode) => evf(1, mode),
  'EVF 2': (mode) => evf(2, mode),
  'EVF 3': (mode) => evf(3, mode),
  'EVF 4': (mode) => evf(4, mode),
  'MVF 0.96': oldMvf,
  'MVF 2007': mvf2007,
};
