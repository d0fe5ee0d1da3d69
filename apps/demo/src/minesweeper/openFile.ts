import { parseFile, saveReplay } from '@minado/core/replay';
import { navigate } from 'wouter/use-hash-location';
import { readFile } from '../desktop/files.js';
import { showDialog } from '../stores/dialog.js';

/** Watches a recording or plays a board, whichever a file holds. */
export async function openFile(file: File): Promise<void> {
  try {
    const replay = parseFile(await readFile(file));
    showDialog(null);
    navigate(`/${replay.moves.length > 0 ? 'replay' : 'board'}/${saveReplay(replay)}`);
  } catch (error) {
    showDialog({ name: 'bad-file', fileName: file.name, error });
  }
}
