// An answer that comes after the player has moved on must not open, close or restart anything.
import { useDialog } from './Dialog.js';

/** Returns a function that says whether the page on show is still this one. */
export function watchPage(): () => boolean {
  const { hash } = location;
  return () => location.hash === hash;
}

/** Returns a function that says whether the dialog on show is still this one. */
export function watchDialog(): () => boolean {
  const { dialog } = useDialog.getState();
  return () => useDialog.getState().dialog === dialog;
}
