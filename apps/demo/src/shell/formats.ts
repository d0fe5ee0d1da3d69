import type { Locale } from '@minado/react';
import { useSyncExternalStore } from 'react';
import { formatDay, today } from './days.js';
import { useLocale } from './text.js';

/** Figures in the player's language. A null is one that cannot be worked out. */
export interface Formats {
  count(value: number): string;
  seconds(milliseconds: number | null): string;
  ratio(value: number | null): string;
  percent(share: number | null): string;
  dateTime(timestamp: number): string;
  /** A UTC date such as `2030-01-31`. */
  day(day: string): string;
}

const NONE = '—';
const cache = new Map<Locale, Formats>();

function formatsOf(locale: Locale): Formats {
  const number = (options: Intl.NumberFormatOptions): ((value: number | null) => string) => {
    const { format } = new Intl.NumberFormat(locale, options);
    return (value) => (value === null ? NONE : format(value));
  };
  const thousandths = number({ minimumFractionDigits: 3 });
  return {
    day: (day) => formatDay(locale, day),
    count: number({}),
    seconds: (milliseconds) =>
      milliseconds === null ? NONE : `${thousandths(milliseconds / 1000)}\u00a0s`,
    ratio: number({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: number({ style: 'percent' }),
    dateTime: new Intl.DateTimeFormat(locale, { dateStyle: 'short', timeStyle: 'short' }).format,
  };
}

export function useFormats(): Formats {
  const locale = useLocale();
  const formats = cache.get(locale) ?? formatsOf(locale);
  cache.set(locale, formats);
  return formats;
}

function subscribeToDate(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(subscribeToDate, today);
}
