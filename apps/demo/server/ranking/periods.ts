import type { Period } from '../protocol.js';

export const PERIODS = ['all', 'week', 'today'] as const satisfies Period[];

const DAY = 86_400_000;
const WEEK = 7 * DAY;
/** 1970 began on a Thursday. */
const FIRST_MONDAY = 4 * DAY;

export interface Span {
  /** The standings' `period`. */
  key: string;
  from: number;
  /** Null for all time. */
  until: number | null;
}

/** The UTC day, or the week from Monday, that a moment lies in. */
export function spanOf(period: Period, time: number): Span {
  if (period === 'all') return { key: period, from: 0, until: null };
  const [length, origin] = period === 'week' ? [WEEK, FIRST_MONDAY] : [DAY, 0];
  const from = origin + Math.floor((time - origin) / length) * length;
  return {
    key: `${period} ${new Date(from).toISOString().slice(0, 10)}`,
    from,
    until: from + length,
  };
}
