import { useEffect, useState } from 'react';

type Overlay = typeof import('./Overlay.js');

/** Loads the solver's display when it is first needed. `lazy` would suspend, which a server cannot. */
export function useOverlay(isNeeded: boolean): Overlay | undefined {
  const [overlay, setOverlay] = useState<Overlay>();
  useEffect(() => {
    if (isNeeded) import('./Overlay.js').then(setOverlay, console.error);
  }, [isNeeded]);
  return isNeeded ? overlay : undefined;
}
