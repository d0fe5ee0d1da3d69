import { useSyncExternalStore } from 'react';
import type { Place, Playback } from './playback.js';

/** A part of the playback's place. The time changes on every frame, and the index far less often. */
export function usePlace({ place }: Playback, part: keyof Place): number {
  const read = (): number => place.get()[part];
  return useSyncExternalStore(place.subscribe, read, read);
}
