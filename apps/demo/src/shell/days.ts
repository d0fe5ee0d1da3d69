/** The UTC date, as `2030-01-31`. */
export const dayAt = (timestamp: number): string => new Date(timestamp).toISOString().slice(0, 10);
export const today = (): string => dayAt(Date.now());

export const formatDay = (locale: string, day: string): string =>
  new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
