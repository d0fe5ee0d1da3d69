// Minesweeper Clone's format: with no header up to 0.96, and with shuffled bits from 0.97 to 2007.
import type { Layout } from '../../board/layout.js';
import type { Replay } from '../replay.js';
import { Cursor } from './cursor.js';
import { unknownVariant } from './files.js';
import { playRecording, type RecordedEvent, type Recording } from './recording.js';

/** The mouse at one moment. `buttons` has 1 for left, 2 for middle and 4 for right. */
interface Sample extends Omit<RecordedEvent, 'kind'> {
  readonly buttons: number;
}

type Contents = Omit<Recording, 'format' | 'events'> & { samples: Sample[] };

const BUTTONS = [
  ['l', 1],
  ['r', 4],
  ['m', 2],
] as const;
/** Files with no header begin with a level's width, height and mines. */
const OLD_BEGINNINGS = ['8,8,0,10', '16,16,0,40', '30,16,0,99'];
const YEAR_DIGIT_AT = 27;
const MODES: Readonly<Record<number, Recording['mode']>> = {
  1: {},
  2: { dealt: 'density' },
  3: { mode: 'upk' },
  4: { mode: 'cheat' },
};
const SPACE = 32;
const NAME_BYTES = 100;
const OLD_SAMPLE_BYTES = 8;

const hasHeader = (bytes: Uint8Array): boolean => bytes[0] === 0x11 && bytes[1] === 0x4d;

/** An altered 0.97 wrote zeros for a header, and then the usual month and, later, level. */
function isHacked(bytes: Uint8Array): boolean {
  const [month = 0, level = 0] = [bytes[7], bytes[14]];
  return (
    bytes[0] === 0 &&
    bytes[1] === 0 &&
    month >= 1 &&
    month <= 12 &&
    level >= 1 &&
    level <= 4 &&
    bytes[9] === 7
  );
}

export function isMvf(bytes: Uint8Array): boolean {
  return (
    hasHeader(bytes) || isHacked(bytes) || OLD_BEGINNINGS.includes(bytes.subarray(0, 4).join())
  );
}

function readBoard(cursor: Cursor, first: number): Layout {
  return cursor.layout(cursor.uint(1), cursor.uint(1), cursor.uint(2), () => [
    cursor.uint(1) - first,
    cursor.uint(1) - first,
  ]);
}

/** Where each bit of a sample lies: the order that sorts digits which the file's key gives. */
function bitOrder(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [root, laterRoot] = [sqrt(key), sqrt(key + 1000)];
  const [third, fourth] = [sqrt(root + 1000), sqrt(laterRoot + 1000)];
  const digits = [
    cos(third + 1000),
    sin(sqrt(laterRoot)),
    cos(third),
    sin(sqrt(root) + 1000),
    cos(fourth),
    sin(fourth),
  ]
    .slice(0, sampleBytes)
    .map((value) =>
      String(Math.round(Math.abs(value * 1e8)))
        .padStart(8, '0')
        .slice(-8),
    )
    .join('');
  return Array.from(digits, (_, i) => i).sort((a, b) => Number(digits[a]) - Number(digits[b]));
}

function readShuffled(cursor: Cursor, is097: boolean): Sample[] {
  const sampleBytes = is097 ? 5 : 6;
  const order = bitOrder(cursor.uint(2), sampleBytes);
  const count = cursor.uint(3);
  const bytes = cursor.bytes(count * sampleBytes);
  return Array.from({ length: count }, (_, index) => {
    let next = 0;
    function take(bits: number): number {
      let value = 0;
      for (let bit = 0; bit < bits; bit++, next++) {
        const place = order[next]!;
        value |= ((bytes[index * sampleBytes + (place >> 3)]! >> (place % 8)) & 1) << bit;
      }
      return value;
    }
    const buttons = 4 * take(1) + 2 * take(1) + take(1);
    return is097
      ? { buttons, y: take(9), x: take(9), time: 10 * take(7) + 1000 * take(10) }
      : { buttons, y: take(11) - 32, x: take(11) - 32, time: take(22) };
  });
}

function readNewer(bytes: Uint8Array): Contents {
  const cursor = new Cursor('MVF recording', bytes, YEAR_DIGIT_AT);
  const year = hasHeader(bytes) ? cursor.text(1) : '5';
  if (!'5678'.includes(year))
    throw unknownVariant('MVF', 'an unknown version of Minesweeper Clone');
  const is097 = year === '5' || year === '8';
  // Past the header, the date and the level.
  cursor.at = (!hasHeader(bytes) ? 7 : is097 ? 74 : 71) + 8;
  const modeCode = cursor.uint(1);
  if (!(modeCode in MODES)) throw unknownVariant('MVF', `mode ${modeCode}`);
  // The time, and in 0.97 five counts.
  cursor.skip(is097 ? 13 : 3);
  return {
    // The altered 0.97 of 2008 lets the player see the board beforehand.
    mode: year === '8' ? { mode: 'upk' } : MODES[modeCode],
    questionMarks: cursor.uint(1) !== 0,
    layout: readBoard(cursor, 1),
    player: cursor.text(cursor.uint(1)),
    samples: readShuffled(cursor, is097),
  };
}

/** The file ends with the time, from 0.76 a name, and a checksum: ten digits, or from 0.8, 22 bytes. */
function readOldEnding(bytes: Uint8Array): { at: number; time: number; player: string } {
  const checksum = /^\d{10}$/.test(String.fromCharCode(...bytes.subarray(-10))) ? 10 : 22;
  const name = checksum === 22 || bytes.subarray(-13, -10).join() === '32,32,32' ? NAME_BYTES : 0;
  const at = bytes.length - checksum - name - 3;
  const cursor = new Cursor('MVF recording', bytes);
  cursor.skip(at);
  // In a file that is cut off, events stand where the name should be.
  if (bytes.subarray(at + 3, at + 3 + name).some((byte) => byte < SPACE))
    throw cursor.fault('it is cut off');
  return { at, time: 1000 * cursor.uint(2) + 10 * cursor.uint(1), player: cursor.text(name) };
}

function readOlder(bytes: Uint8Array): Contents {
  const cursor = new Cursor('MVF recording', bytes);
  const layout = readBoard(cursor, 0);
  const [marks] = cursor.bytes(2);
  const ending = readOldEnding(bytes);
  const samples: Sample[] = [];
  let time = 0;
  while (cursor.at + OLD_SAMPLE_BYTES <= ending.at) {
    // The seconds have one byte, so they start again after 255.
    const seconds = Math.floor(time / 1000);
    const next = 1000 * (seconds + ((cursor.uint(1) - seconds) & 255)) + 10 * cursor.uint(1);
    if (next < time || next > ending.time) break;
    time = next;
    samples.push({ time, buttons: cursor.uint(1), x: cursor.int16(), y: cursor.int16() });
    cursor.skip(1);
  }
  const last = samples.at(-1);
  // In a file that is cut off, what stands in the place of the time is part of an event.
  if (!last || ending.time - time > 1000 || ending.at - cursor.at > 2 * OLD_SAMPLE_BYTES)
    throw cursor.fault('it is cut off');
  samples.push({ ...last, buttons: 0 });
  return { layout, questionMarks: marks !== 0, player: ending.player, mode: undefined, samples };
}

function* eventsOf(samples: readonly Sample[]): Generator<RecordedEvent> {
  let held = 0;
  for (const { buttons, ...place } of samples) {
    if (buttons === held) yield { ...place, kind: 'mv' };
    for (const [button, bit] of BUTTONS)
      if (buttons & ~held & bit) yield { ...place, kind: `${button}c` };
    for (const [button, bit] of BUTTONS)
      if (held & ~buttons & bit) yield { ...place, kind: `${button}r` };
    held = buttons;
  }
}

export function readMvf(bytes: Uint8Array): Replay {
  const { samples, ...rest } =
    hasHeader(bytes) || isHacked(bytes) ? readNewer(bytes) : readOlder(bytes);
  return playRecording({ ...rest, format: 'MVF', events: eventsOf(samples) }).replay;
}
