import { checkLength } from '../../../common/checkLength.js';
import { parsePlayerName } from '../../../common/playerName.js';
import { measureGame } from '../metrics.js';
import type { Replay } from '../replay.js';
import { MAX_FILE_BYTES, plainName } from './files.js';
import { mouseEventsOf, playForExport, truthfulModeCode } from './mouseEvents.js';
import { CELL_SIZE, type RecordedEvent } from './recording.js';

const MODE_NAMES = ['Classic', 'UPK', 'Cheat', 'Density', 'Win7', 'No guess'];

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);

function lineOf({ time, kind, x, y }: RecordedEvent): string {
  const [column, row] = [x, y].map((pixel) => Math.floor(pixel / CELL_SIZE) + 1);
  return `${seconds(time)} ${kind}${kind === 'mt' ? '' : ` ${column} ${row} (${x} ${y})`}`;
}

/**
 * A replay as RAWVF text. Throws for a hex, torus or shaped board, house rules, a half-open start, or an undo.
 * `player` defaults to the replay's own.
 */
export function formatRawvf(
  replay: Replay,
  { player }: { player?: string | undefined } = {},
): string {
  const game = playForExport('RAWVF', replay);
  const { level, width, height, mines, status } = game.getState();
  const { bbbv, elapsed } = measureGame(game);
  const isOver = status === 'won' || status === 'lost';

  const text = [
    'RawVF_Version: Rev6.1',
    'Program: Minado',
    `Player: ${player === undefined ? plainName(replay.player) || 'Anonymous' : parsePlayerName(player)}`,
    `Level: ${level[0]!.toUpperCase()}${level.slice(1)}`,
    `Width: ${width}`,
    `Height: ${height}`,
    `Mines: ${mines}`,
    `Marks: ${replay.questionMarks === false ? 'Off' : 'On'}`,
    `Time: ${seconds(elapsed)}`,
    `BBBV: ${bbbv}`,
    ...(isOver ? [`Status: ${status}`] : []),
    `Mode: ${MODE_NAMES[truthfulModeCode(replay)]}`,
    'Board:',
    ...replay.layout.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...mouseEventsOf(replay, true).map(lineOf),
    '',
  ].join('\n');
  checkLength('The recording', text.length, MAX_FILE_BYTES, 'bytes');
  return text;
}
