export type { ReplayLabels } from './labels.js';
export { ReplayPlayer, type ReplayPlayerProps } from './ReplayPlayer.js';
