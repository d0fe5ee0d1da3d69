import { type RefObject, useEffect } from 'react';
import { onResize } from '../../ui/dom.js';
import { frameSize, type Geometry } from '../board/geometry.js';

/** Below this, a number could not be read, and the board may as well scroll. */
const SMALLEST_SCALE = 0.6;

interface WholeBoardProps {
  root: RefObject<HTMLElement | null>;
  geometry: Geometry;
  /** The scale that the game was played at. */
  size: number;
  onScale(scale: number | undefined): void;
}

/** Shrinks a finished board until all of it shows beside its result, since no cell has to be hit any more. */
export function WholeBoard({ root, geometry, size, onScale }: WholeBoardProps): null {
  const { width, height } = frameSize(geometry);
  useEffect(() => {
    const stage = root.current?.querySelector<HTMLElement>('.minado-window-stage');
    if (!stage) return;
    // A narrower window would make the result taller, and the board smaller again.
    stage.style.minWidth = `min(${stage.clientWidth}px, 100vw - 12px)`;
    let current = size;
    const stop = onResize([stage], () => {
      const room = Math.min((stage.clientWidth + 1) / width, (stage.clientHeight + 1) / height);
      if (room >= current || room < SMALLEST_SCALE) return;
      // In sixteenths, so that a cell is a whole number of pixels.
      current = Math.floor(16 * room) / 16;
      onScale(current);
    });
    return () => {
      stop();
      stage.style.minWidth = '';
      onScale(undefined);
    };
  }, [root, width, height, size, onScale]);
  return null;
}
