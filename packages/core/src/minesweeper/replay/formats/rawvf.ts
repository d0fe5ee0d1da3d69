import { checkLength } from '../../../common/checkLength.js';
import { type MinadoError, quote } from '../../../common/errors.js';
import { checkFile, decodeText, type FileContents } from '../../../common/files.js';
import type { Layout } from '../../board/layout.js';
import type { Replay } from '../replay.js';
import { MAX_FILE_BYTES, notWhole, unknownVariant } from './files.js';
import {
  CELL_SIZE,
  type EventKind,
  MODES,
  type Mode,
  modeOf,
  playRecording,
  type RecordedEvent,
} from './recording.js';

const MAX_LINES = 1_000_000;
/** Some programs start their clock at 1. */
const TIME_SLACK_MS = 1100;

interface Line {
  readonly number: number;
  /** Trimmed. */
  readonly text: string;
}

/** Headers that switch on other rules. */
const VARIANTS = ['SuperFlag', 'AutoFlag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'Lives'];
const CLASSIC_MODE = /^(normal|standard|legal|$)/;
const NO_GUESS_MODE = /^(ng\b|no.?guess)/;
const BOARD_LINE = /^board\s*:$/i;
/** Any other line says what the recorder showed, and carries no input. */
const INPUT = /^(\S+)\s+(m[vt]|[lrm][cr]|sc)\b(.*)$/i;
const PLACE = /^\s*(?:-?\d+\s+-?\d+\s*)?\(\s*(-?\d+(?:\.\d+)?)\s+(-?\d+(?:\.\d+)?)\s*\)/;

const notRawvf = (reason: string): MinadoError => notWhole('RAWVF recording', reason);

function badLine({ number, text }: Line, expected: string): MinadoError {
  return notRawvf(`line ${number} should be ${expected}, but is ${quote(text)}`);
}

/** The lines that are not blank. */
function readLines(text: string): Line[] {
  const raw = text.split('\n', MAX_LINES + 1);
  checkLength('The recording', raw.length, MAX_LINES, 'lines or more');
  const lines: Line[] = [];
  raw.forEach((line, index) => {
    if (line.trim()) lines.push({ number: index + 1, text: line.trim() });
  });
  return lines;
}

function readHeaders(lines: readonly Line[]): Map<string, string> {
  const headers = new Map<string, string>();
  for (const { text } of lines) {
    const colon = text.indexOf(':');
    if (colon > 0)
      headers.set(text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim());
  }
  return headers;
}

function numberHeader(
  headers: Map<string, string>,
  name: string,
  least: number,
): number | undefined {
  const value = headers.get(name.toLowerCase());
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
  throw notRawvf(`${name} should be a whole number from ${least}, but is ${quote(value)}`);
}

/** No header is sure to be there, but one that is must agree with the board. */
function readBoard(headers: Map<string, string>, rows: readonly Line[]): Layout {
  const width = numberHeader(headers, 'Width', 1) ?? rows[0]?.text.length;
  const layout = rows.map((row) => {
    if (row.text.length !== width || /[^*0]/.test(row.text)) {
      throw badLine(row, `a board row of ${width} "*" or "0"`);
    }
    return row.text.replaceAll('0', '.');
  });
  const found = layout.join('').replaceAll('.', '').length;
  const height = numberHeader(headers, 'Height', 1) ?? rows.length;
  const mines = numberHeader(headers, 'Mines', 0) ?? found;
  if (rows.length !== height) throw notRawvf(`Height is ${height}, but it has ${rows.length} rows`);
  if (found !== mines) throw notRawvf(`Mines is ${mines}, but its board has ${found}`);
  if (found === height * (width ?? 0)) throw notRawvf('its board has no safe cell');
  return layout;
}

function* readEvents(lines: readonly Line[]): Generator<RecordedEvent> {
  for (const line of lines) {
    const [, seconds, name, rest = ''] = INPUT.exec(line.text) ?? [];
    if (!name && BOARD_LINE.test(line.text))
      throw unknownVariant('RAWVF', 'a board that changes during the game');
    if (!seconds || !name) continue;
    const kind = name.toLowerCase() as EventKind;
    const time = Math.round(Number(seconds.replace(',', '.')) * 1000);
    const [, x, y] = PLACE.exec(kind === 'mt' ? '(0 0)' : rest) ?? [];
    if (!x || !Number.isSafeInteger(time))
      throw badLine(line, 'an event such as "1.5 lc 2 1 (24 8)"');
    yield { time, kind, x: Number(x), y: Number(y) };
  }
}

/** A note may follow the mode's name. */
function readMode(headers: Map<string, string>): Mode {
  const variant = VARIANTS.find((name) =>
    /^(on|[1-9])/i.test(headers.get(name.toLowerCase()) ?? ''),
  );
  if (variant) throw unknownVariant('RAWVF', variant);
  if (/^marathon/i.test(headers.get('level') ?? '')) throw unknownVariant('RAWVF', 'Marathon');
  const written = headers.get('mode')?.toLowerCase() ?? '';
  // The program spares the player a wrong guess. Where it moves a mine to do so, a new board follows.
  if (written.startsWith('lucky')) return { mode: 'cheat' };
  if (NO_GUESS_MODE.test(written)) return { dealt: 'no-guess' };
  const code = CLASSIC_MODE.test(written)
    ? 0
    : MODES.findIndex(([name]) => written.startsWith(name));
  if (code < 0) throw unknownVariant('RAWVF', `the mode ${quote(written)}`);
  return modeOf('RAWVF', code);
}

/** The format has no end mark, so only the stated time can show that events are missing. */
function checkWhole(headers: Map<string, string>, { moves, pointer }: Replay): void {
  // Our own unfinished games count the time up to a pause or a hint, which are no events.
  if (headers.get('program')?.startsWith('Minado') && !headers.has('status')) return;
  const stated = 1000 * Number.parseFloat(headers.get('time') ?? '');
  const reached = Math.max(moves.at(-1)?.time ?? 0, pointer?.at(-1)?.time ?? 0);
  if (stated > reached + TIME_SLACK_MS)
    throw notRawvf(`it is cut off after ${reached / 1000} of its ${headers.get('time')} seconds`);
}

/** Reads a RAWVF recording, by playing its mouse events under the rules of live play. */
export function parseRawvf(file: FileContents): Replay {
  const lines = readLines(decodeText(checkFile('The recording', file, MAX_FILE_BYTES)));
  const boardAt = lines.findIndex(({ text }) => BOARD_LINE.test(text));
  if (boardAt < 0) throw notRawvf('it has no "Board:" line');
  const headers = readHeaders(lines.slice(0, boardAt));
  const body = lines.slice(boardAt + 1);
  // The line "Events:" may be missing.
  const eventsAt = body.findIndex(({ text }) => /^events\s*:$|\s[a-z]/i.test(text));
  if (eventsAt < 0) throw notRawvf('it ends before its first click');
  const isOn = (name: string): boolean => headers.get(name)?.toLowerCase() === 'on';

  const { replay, game } = playRecording({
    format: 'RAWVF',
    mode: readMode(headers),
    layout: readBoard(headers, body.slice(0, eventsAt)),
    events: readEvents(body.slice(eventsAt)),
    questionMarks: isOn('marks') || isOn('questionmarks'),
    player: headers.get('player'),
    cellSize: numberHeader(headers, 'SquareSize', 1) ?? CELL_SIZE,
    clickChords: isOn('superclick'),
  });
  if (game.getState().status === 'playing') checkWhole(headers, replay);
  return replay;
}
