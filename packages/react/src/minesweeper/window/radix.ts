// All that needs Radix, which is larger than the game, and so waits until the player reaches for it.
export { Menus } from './chrome/Menus.js';
export { ModalDialog } from './chrome/ModalDialog.js';
export { Dialogs } from './dialogs/Dialogs.js';
