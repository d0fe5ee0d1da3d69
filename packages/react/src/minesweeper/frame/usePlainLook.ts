import { useSyncExternalStore } from 'react';
import { listen } from '../../ui/dom.js';
import type { ThemeProp } from '../../ui/resolveTheme.js';
import type { Geometry } from '../board/geometry.js';

const forcedColors = globalThis.matchMedia?.('(forced-colors: active)');
const subscribe = (change: () => void): (() => void) =>
  // The stubs that hosts' tests put in often lack this method.
  typeof forcedColors?.addEventListener === 'function'
    ? listen(forcedColors, { change })
    : () => {};
const isForced = (): boolean | undefined => forcedColors?.matches;

/** Whether a frame shows the classic theme on whole rows of squares, and so needs half of the rules. */
export function usePlainLook(theme: ThemeProp = 'classic', { topology, shape }: Geometry): boolean {
  const isFlat = useSyncExternalStore(subscribe, isForced, isForced);
  return theme === 'classic' && topology !== 'hex' && !shape && !isFlat;
}
