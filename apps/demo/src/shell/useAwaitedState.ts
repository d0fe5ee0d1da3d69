import { useRef, useState } from 'react';

/**
 * State that can be set to a promise, which must not reject. The promise's value is shown only if
 * nothing was set after it, so that a slow file never covers what a later one has shown.
 */
export function useAwaitedState<T>(): [T | undefined, (next?: T | Promise<T>) => void] {
  const [shown, setShown] = useState<T>();
  const latest = useRef<T | Promise<T>>(undefined);
  function show(next?: T | Promise<T>): void {
    latest.current = next;
    if (next instanceof Promise) void next.then((value) => latest.current === next && show(value));
    else setShown(next);
  }
  return [shown, show];
}
