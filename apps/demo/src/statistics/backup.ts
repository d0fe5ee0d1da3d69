import * as v from 'valibot';
import { bestTimes } from '../stores/bestTimes.js';
import { hangmanScores } from '../stores/hangmanScores.js';
import { hangmanWords } from '../stores/hangmanWords.js';
import { history, replays, seenBoards } from '../stores/history.js';
import { mastermindMatches } from '../stores/mastermindMatches.js';
import { importGame, SAVE_KEY } from '../stores/minesweeper.js';
import { changeSettings, settingsSchema, useSettings } from '../stores/settings.js';
import type { Identified, StoredList } from '../stores/storedList.js';

const FORMAT = 'minado-data';
const VERSION = 1;
const LISTS: readonly StoredList<Identified>[] = [
  history,
  replays,
  seenBoards,
  bestTimes,
  hangmanScores,
  hangmanWords,
  mastermindMatches,
];
/** Games in progress and a page's own choices. Set-aside data has a second colon. */
const VALUE_KEY = /^minado:(?!settings$)[a-z-]+$/;

const backupSchema = v.object({
  settings: settingsSchema,
  lists: v.record(v.string(), v.object({ version: v.number(), items: v.array(v.unknown()) })),
  values: v.record(v.pipe(v.string(), v.regex(VALUE_KEY)), v.string()),
});

export type ImportOutcome =
  { added: number } | { problem: 'notBackup' | 'newer' } | { damagedAt: string };

function storedValues(): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => VALUE_KEY.test(key)));
  } catch {
    return {};
  }
}

/** A game in progress here is never replaced. Each value is checked when it is next read. */
function storeMissing(values: Record<string, string>): void {
  const present = storedValues();
  try {
    for (const [key, value] of Object.entries(values))
      if (!(key in present)) localStorage.setItem(key, value);
  } catch {
    // The notice about storage is on show already, from saving the settings.
  }
}

export async function exportData(): Promise<string> {
  const lists = await Promise.all(
    LISTS.map(async ({ name, version, load }) => [name, { version, items: await load() }]),
  );
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: useSettings.getState(),
    lists: Object.fromEntries(lists),
    values: storedValues(),
  });
}

/** Checks all of a file before storing any of it. */
export async function importData(text: string): Promise<ImportOutcome> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.trim());
  if (!json.success && text.includes(FORMAT)) return { damagedAt: 'JSON' };
  const head = v.safeParse(
    v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
    json.output,
  );
  if (!head.success) return { problem: 'notBackup' };
  if (head.output.version > VERSION) return { problem: 'newer' };
  const backup = v.safeParse(backupSchema, head.output);
  if (!backup.success) return { damagedAt: v.getDotPath(backup.issues[0]) ?? 'JSON' };

  const additions: (() => Promise<Identified[]>)[] = [];
  for (const [name, { version, items }] of Object.entries(backup.output.lists)) {
    const list = LISTS.find((known) => known.name === name);
    if (!list || version > list.version) return { problem: 'newer' };
    const checked = v.safeParse(v.array(list.schema), items, { abortEarly: true });
    if (!checked.success) return { damagedAt: `lists.${name}.${v.getDotPath(checked.issues[0])}` };
    // There is one word list, and a file's must not take the place of this browser's.
    const isKept = list === (hangmanWords as unknown) && (await list.load()).length > 0;
    if (!isKept) additions.push(() => list.add(checked.output));
  }

  changeSettings(backup.output.settings);
  const { [SAVE_KEY]: game = '', ...values } = backup.output.values;
  importGame(game);
  storeMissing(values);
  return { added: (await Promise.all(additions.map((add) => add()))).flat().length };
}
