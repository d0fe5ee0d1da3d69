import { useEffect, useState } from 'react';
import { useIsHydrating } from './hooks.js';

const loaded = new WeakMap<object, unknown>();

/** A module that loads when it is first needed. `lazy` would suspend, which a server cannot. */
export function useLoaded<Module>(
  load: () => Promise<Module>,
  isNeeded: boolean,
): Module | undefined {
  const [, setModule] = useState<Module>();
  const isHydrating = useIsHydrating();
  useEffect(() => {
    if (!isNeeded) return;
    load().then((module) => {
      loaded.set(load, module);
      setModule(module);
    }, console.error);
  }, [load, isNeeded]);
  return isNeeded && !isHydrating ? (loaded.get(load) as Module | undefined) : undefined;
}

export const isLoaded = (load: object): boolean => loaded.has(load);

/** For a build that holds a module already. */
export const setLoaded = (load: object, module: unknown): unknown => loaded.set(load, module);
