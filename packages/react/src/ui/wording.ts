export function counted(count: number, one: string, many: string): string {
  return `${String(count).replace('-', '−')} ${Math.abs(count) === 1 ? one : many}`;
}

/** Only what is certain reads as 0 or 100. */
export function percentOf(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}

export function percent(chance: number | null): string {
  return `${percentOf(chance ?? 0)}%`;
}

export function formatDecimal(locale: string, value: number, places: number): string {
  return value.toLocaleString(locale, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: false,
  });
}

export function formatSeconds(locale: string, milliseconds: number): string {
  return formatDecimal(locale, milliseconds / 1000, 3);
}
