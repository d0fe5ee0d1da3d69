export type { BestTime, BestTimes } from './bestTimes.js';
export type { DialogProps, MenuItem } from './chrome/types.js';
export { WindowFrame, type WindowFrameProps } from './chrome/WindowFrame.js';
export { Dialog } from './Dialog.js';
export type { WindowLabels } from './labels.js';
export { MinesweeperWindow } from './MinesweeperWindow.js';
export type { MinesweeperWindowProps } from './props.js';
export type { WindowSettings } from './settings.js';
