import { Dialog, showDialog } from '../shell/Dialog.js';
import { Failure } from '../shell/PageBoundary.js';

/** For code that loads on use, and could not. */
export const showLoadFailure = (): void =>
  showDialog(
    <Dialog title="Minado">
      <Failure />
    </Dialog>,
  );

export function withActions(use: (actions: typeof import('./actions.js')) => unknown): void {
  import('./actions.js').then(use, showLoadFailure);
}

export const openOnceLoaded = (file: File): void => withActions(({ openFile }) => openFile(file));
