import { MinadoError } from '../common/errors.js';
import { checkFile, decodeText, type FileContents } from '../common/text.js';
import { MAX_FILE_BYTES } from './files.js';
import { hasMbfLength, hexDigits, parseMbf } from './mbf.js';
import { parseRawvf } from './rawvfReader.js';
import { type Replay, replayOf } from './replay.js';
import { FORMAT, loadGame } from './save.js';

/** Reads a RAWVF recording, an MBF board or a saved game, telling them apart by their contents. */
export function parseFile(file: FileContents): Replay {
  const contents = checkFile('The file', file, MAX_FILE_BYTES);
  const text = decodeText(contents);
  if (text.trimStart().startsWith(`${FORMAT.kind}.`)) return replayOf(loadGame(text));
  if (/^[ \t]*(rawvf_version|board|events)[ \t]*:/im.test(text)) return parseRawvf(text);
  // Last, since text of a certain length passes for MBF too.
  if (hexDigits(text) || (typeof contents !== 'string' && hasMbfLength(contents)))
    return parseMbf(contents);
  throw new MinadoError(
    'unknown-file',
    'This is not a Minesweeper recording or board. The files that can be opened are RAWVF recordings, MBF boards (as bytes or hex) and saved games.',
  );
}
