import type { Replay } from '@minado/core/replay';
import { navigate } from 'wouter/use-hash-location';
import { showProblem } from '../problems/Problem.js';
import { closeDialog, showDialog } from '../shell/Dialog.js';
import { watchPage } from '../shell/lateAnswers.js';
import { replayPath } from './links.js';

export function watchReplay(replay: Replay): void {
  navigate(replayPath(replay));
}

/** `isOwn` puts the player's name on a recording. */
export async function share(replay: Replay, isOwn: boolean): Promise<void> {
  const { ShareDialog } = await import('./ShareDialog.js');
  showDialog(<ShareDialog replay={replay} isOwn={isOwn} />);
}

let latestFile: File | undefined;

/** Watches a recording or plays a board, whichever a file holds, unless the player has moved on. */
export async function openFile(file: File): Promise<void> {
  latestFile = file;
  const isStillHere = watchPage();
  try {
    const path = await (await import('./openFile.js')).pathOfFile(file);
    if (file !== latestFile || !isStillHere()) return;
    closeDialog();
    navigate(path);
  } catch (error) {
    if (file === latestFile) showProblem(file.name, error);
  }
}
