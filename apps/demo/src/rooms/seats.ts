// The keys to the rooms that this browser has opened or joined.
import * as v from 'valibot';
import { newKey } from '../server/api.js';
import { timestamp } from '../storage/schemas.js';
import { storedValue } from '../storage/storedValue.js';
import { versioned, webStorage } from '../storage/webStorage.js';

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

const seatsSchema = v.record(v.string(), v.optional(seatSchema));
const KEY = 'minado:rooms';

/** By the rooms' codes. */
export const useSeats = storedValue<Record<string, Seat | undefined>>(KEY, 1, seatsSchema);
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

/** Adds a data file's rooms to this browser's, which keeps its own seat in any that both have. */
export function importSeats(values: Record<string, string>): void {
  const seats = v.safeParse(versioned(1, seatsSchema), values[KEY]);
  for (const [code, seat] of Object.entries(seats.success ? seats.output : {}))
    if (seat) keepSeat(code, { ...seat, ...useSeats.getState()[code] });
}

export function forgetSeat(code: string): void {
  useSeats.change({ [code]: undefined });
  webStorage.removeItem(`${gameKeyOf(code)}:server`);
}
