import type { Topology } from './graph.js';
import type { BoardSize } from './limits.js';

/** The name of one of the three classic boards. */
export type Level = 'beginner' | 'intermediate' | 'expert';

/** The three classic boards, ready to spread into `createGame`. */
export const presets: Readonly<Record<Level, BoardSize>> = Object.freeze({
  beginner: Object.freeze({ width: 9, height: 9, mines: 10 }),
  intermediate: Object.freeze({ width: 16, height: 16, mines: 40 }),
  expert: Object.freeze({ width: 30, height: 16, mines: 99 }),
});

export const LEVELS: readonly Level[] = ['beginner', 'intermediate', 'expert'];

export function levelOf({ width, height, mines }: BoardSize, topology: Topology): Level | 'custom' {
  const matches = (level: Level): boolean => {
    const preset = presets[level];
    return preset.width === width && preset.height === height && preset.mines === mines;
  };
  return (topology === 'square' && LEVELS.find(matches)) || 'custom';
}
