import { type RefObject, useEffect, useRef } from 'react';

/** The link that led to a screen is gone when it opens, so the focus starts at this element. */
export function useArrivalFocus<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useEffect(() => {
    ref.current?.focus({ preventScroll: true });
    ref.current?.closest('.page-content')?.scrollTo(0, 0);
  }, []);
  return ref;
}
