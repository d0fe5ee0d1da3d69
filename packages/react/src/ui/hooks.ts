import {
  type ForwardedRef,
  type RefObject,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';

/** `useLayoutEffect`, without React 18's warning on the server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** The latest committed value, for listeners that outlive a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

/**
 * For an option that may be a function: one that calls whichever was passed last, so that a game need
 * not be made again for a new one. Any other value is returned as it is.
 */
export function useLatestCall<T>(option: T): T {
  const latest = useLatest(option);
  if (typeof option !== 'function') return option;
  return ((...args: unknown[]) =>
    (typeof latest.current === 'function' ? latest.current : option)(...args)) as T;
}

/** The same object for as long as its JSON stays the same, so inline props render nothing anew. */
export function useStableJson<T>(value: T): T {
  const json = JSON.stringify(value);
  return useMemo(() => JSON.parse(json) as T, [json]);
}

/** What `create` returns, made anew only when `key` changes. React may discard a `useMemo`. */
export function useKeyed<T>(key: string, create: () => T): T {
  const make = (): { key: string; value: T } => ({ key, value: create() });
  let [current, setCurrent] = useState(make);
  if (current.key !== key) {
    current = make();
    setCurrent(current);
  }
  return current.value;
}

/** A ref for the component's own use, whose element the host's ref receives too. */
export function useSharedRef<T>(forwarded: ForwardedRef<T>): RefObject<T | null> {
  const own = useRef<T>(null);
  useImperativeHandle(forwarded, () => own.current as T, []);
  return own;
}

const subscribeToNothing = () => (): void => {};

/** True on a server, and in the render that hydrates its markup. */
export function useIsHydrating(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
}
