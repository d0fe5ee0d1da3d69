import Papa from 'papaparse';
import type { Progress, RoomAnswer } from '../../server/roomProtocol.js';
import type { Text } from './locales/en.js';

export const hasFinished = (progress: Progress | undefined): boolean =>
  progress !== undefined && progress.status !== 'playing' && !progress.isCutShort;

/** Each word that a pupil has missed, with how many have. The most missed comes first. */
export function missedWords({ members }: RoomAnswer): [word: string, pupils: number][] {
  const counts = new Map<string, number>();
  for (const word of members.flatMap(({ progress }) => progress?.missed ?? []))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || a.localeCompare(b));
}

/** A row for each pupil. With the byte order mark, Excel reads it as UTF-8. */
export function classCsv({ game, members, options }: RoomAnswer, text: Text): string {
  const { name, status, done, total, mistakes, missed, seconds, separator } = text.csv;
  const columns = {
    [name]: true,
    [status]: true,
    [done[game]]: true,
    [total]: true,
    [mistakes]: game === 'minesweeper',
    [missed]: game === 'hangman',
    [seconds]: options.isTimed,
  };
  const rows = members.map(({ name: pupil, progress }) => {
    const outcome = !progress
      ? text.notStarted
      : progress.status === 'playing'
        ? text.csv.playing
        : text.outcome(game, progress);
    const time = progress?.status === 'won' ? Math.round(progress.milliseconds / 1000) : undefined;
    return [
      pupil,
      outcome,
      progress?.done,
      progress?.total,
      progress?.mistakes,
      progress?.missed?.join(', '),
      time,
    ];
  });
  const isShown = (_: unknown, column: number): boolean => Object.values(columns)[column] === true;
  const table = [Object.keys(columns), ...rows].map((row) => row.filter(isShown));
  // No part of a name may run as a formula, whichever separator a spreadsheet expects.
  const isText = (value: unknown): boolean => typeof value === 'string';
  return `\ufeff${Papa.unparse(table, { delimiter: separator, escapeFormulae: true, quotes: isText })}\r\n`;
}
