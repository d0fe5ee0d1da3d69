// The keys to the rooms that this browser has opened or joined.
import * as v from 'valibot';
import { newKey } from '../server/api.js';
import { timestamp } from '../storage/schemas.js';
import { storedValue } from '../storage/storedValue.js';
import { webStorage } from '../storage/webStorage.js';

const seatSchema = v.object({
  key: v.string(),
  ownerKey: v.optional(v.string()),
  /** Both are set once the server has let this browser in. */
  about: v.optional(
    v.object({
      game: v.picklist(['minesweeper', 'hangman', 'mastermind']),
      mode: v.picklist(['race', 'together', 'class']),
    }),
  ),
  expiresAt: v.optional(timestamp),
});

export type Seat = v.InferOutput<typeof seatSchema>;

/** By the rooms' codes. */
export const useSeats = storedValue<Record<string, Seat | undefined>>(
  'minado:rooms',
  1,
  v.record(v.string(), v.optional(seatSchema)),
);
useSeats.follow();

export const gameKeyOf = (code: string): string => `minado:room-${code}`;

/** A code as it was typed, in any case and with any spaces, or a whole link. */
export const codeIn = (typed: string): string =>
  (typed.match(/\/room\/(\w+)/)?.[1] ?? typed).toUpperCase().replace(/[^A-Z\d]/g, '');

export function keepSeat(code: string, change: Partial<Seat> = {}): Seat {
  const kept = useSeats.getState()[code];
  const seat = { key: newKey(), ...kept, ...change };
  if (JSON.stringify(seat) !== JSON.stringify(kept)) useSeats.change({ [code]: seat });
  return seat;
}

export function forgetSeat(code: string): void {
  useSeats.change({ [code]: undefined });
  webStorage.removeItem(`${gameKeyOf(code)}:server`);
}
