import { loadGame, saveGame } from '@minado/core/replay';
import * as v from 'valibot';
import type { GameName } from '../../server/protocol.js';
import { HANGMAN } from '../hangman/game.js';
import { hangmanScores } from '../hangman/scores.js';
import { hangmanWords } from '../hangman/words.js';
import { progress } from '../learn/progress.js';
import { MASTERMIND } from '../mastermind/game.js';
import { mastermindMatches } from '../mastermind/matches.js';
import { bestTimes } from '../minesweeper/bestTimes.js';
import { MINESWEEPER } from '../minesweeper/game.js';
import { history, replays, seenBoards } from '../minesweeper/history.js';
import { keepBothTries } from '../minesweeper/importedDailies.js';
import { useRanked } from '../ranking/choice.js';
import { nameKeys } from '../ranking/keys.js';
import { tickets } from '../ranking/tickets.js';
import { importSeats } from '../rooms/seats.js';
import { settingsSchema, useSettings } from '../shell/settings.js';
import { type GameRecord, type GameSlot, parseRecord, sessionKey } from '../storage/keptGame.js';
import { parsedBy } from '../storage/schemas.js';
import type { Identified, StoredList } from '../storage/storedList.js';
import { queueGame, textsInLine } from '../storage/waitingGames.js';
import { attempt, unsaved, webStorage } from '../storage/webStorage.js';

const FORMAT = 'minado-data';
const VERSION = 1;
const NOTICE =
  'Keep this file private. Whoever has it can play and withdraw games under your names, and run your rooms.';
const LISTS: readonly StoredList<Identified>[] = [
  history,
  replays,
  seenBoards,
  bestTimes,
  hangmanScores,
  hangmanWords,
  mastermindMatches,
  progress,
  nameKeys,
  tickets,
];
/** Games in progress and a page's own choices. Set-aside data has a second colon. */
const VALUE_KEY = /^minado:(?!settings$)[a-z-]+(-waiting-\d+)?$/;

const backupSchema = v.object({
  settings: settingsSchema,
  lists: v.record(v.string(), v.object({ version: v.number(), items: v.array(v.unknown()) })),
  values: v.record(v.pipe(v.string(), v.regex(VALUE_KEY)), v.string()),
});

export type ImportOutcome =
  | { added: Record<string, number>; inPlay: GameName[] }
  | { problem: 'notBackup' | 'newer' | 'cutOff' }
  | { damagedAt: string };

function storedValues(): Record<string, string> {
  const keys = [...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()];
  return Object.fromEntries(
    keys.filter((key) => VALUE_KEY.test(key)).map((key) => [key, webStorage.getItem(key) ?? '']),
  );
}

/** Each game, and the list that holds its ending. */
const GAMES: readonly [GameSlot, StoredList<Identified & { result?: string }>][] = [
  [MINESWEEPER, history],
  [HANGMAN, hangmanScores],
  [MASTERMIND, mastermindMatches],
];

/** Its board may have been looked at since the file was written. */
function asAssisted(record: GameRecord): GameRecord {
  const game = v.safeParse(
    parsedBy((save) => loadGame(save, { now: () => 0 })),
    record.save,
  );
  if (!game.success) return record;
  game.output.assist();
  return { ...record, save: saveGame(game.output) };
}

/** A game in play here is never replaced, and one that has ended here does not come back. Returns those that came. */
async function importGames(values: Record<string, string>): Promise<GameName[]> {
  const queued = new Set<GameName>();
  for (const [slot, endings] of GAMES) {
    const texts = [values[sessionKey(slot)], ...textsInLine(slot, (key) => values[key])];
    for (const record of texts.map((text) => parseRecord(slot, text))) {
      if (record?.status !== 'playing') continue;
      const ending = await endings.get(record.id);
      if (ending && ending.result !== 'unfinished') continue;
      if (queueGame(slot, slot === MINESWEEPER ? asAssisted(record) : record))
        queued.add(slot.key.replace('minado:', '') as GameName);
    }
  }
  return [...queued];
}

/** Each value is checked when it is next read. */
function storeMissing(values: Record<string, string>): void {
  for (const [key, value] of Object.entries(values)) {
    const isGame = GAMES.some(
      ([slot]) =>
        key === slot.key || key === sessionKey(slot) || key.startsWith(`${slot.key}-waiting-`),
    );
    if (!isGame && webStorage.getItem(key) === null) webStorage.setItem(key, value);
  }
}

export async function exportData(): Promise<string> {
  const lists = await Promise.all(
    LISTS.map(async ({ name, version, load }) => [name, { version, items: await load() }]),
  );
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    notice: NOTICE,
    settings: useSettings.getState(),
    lists: Object.fromEntries(lists),
    values: storedValues(),
  });
}

/** Checks all of a file before storing any of it. */
export async function importData(text: string): Promise<ImportOutcome> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.trim());
  if (!json.success && text.includes(FORMAT)) return { problem: 'cutOff' };
  const head = v.safeParse(
    v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
    json.output,
  );
  if (!head.success) return { problem: 'notBackup' };
  if (head.output.version > VERSION) return { problem: 'newer' };
  const backup = v.safeParse(backupSchema, head.output);
  if (!backup.success) return { damagedAt: v.getDotPath(backup.issues[0]) ?? 'JSON' };

  const additions = new Map<StoredList<Identified>, readonly Identified[]>();
  for (const [name, { version, items }] of Object.entries(backup.output.lists)) {
    const list = LISTS.find((known) => known.name === name);
    if (!list || version > list.version) return { problem: 'newer' };
    const checked = v.safeParse(v.array(list.schema), items, { abortEarly: true });
    if (!checked.success) return { damagedAt: `lists.${name}.${v.getDotPath(checked.issues[0])}` };
    // There is one word list, and a file's must not take the place of this browser's.
    const isKept = list === (hangmanWords as unknown) && (await list.load()).length > 0;
    if (!isKept) additions.set(list, checked.output);
  }

  await keepBothTries(additions);
  useSettings.change(backup.output.settings);
  const inPlay = await importGames(backup.output.values);
  importSeats(backup.output.values);
  storeMissing(backup.output.values);
  useRanked.follow();
  const counts = [...additions].map(async ([list, items]) => [
    list.name,
    (await list.add(items)).length,
  ]);
  return { added: Object.fromEntries(await Promise.all(counts)), inPlay };
}
