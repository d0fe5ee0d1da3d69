export type { ReplayLabels } from './labels.js';
export type { Practice } from './practice.js';
export { ReplayPlayer, type ReplayPlayerProps } from './ReplayPlayer.js';
