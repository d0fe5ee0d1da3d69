import {
  type GameRecord,
  type GameSlot,
  keptRecord,
  parseRecord,
  textOf,
  waitingKey,
} from './keptGame.js';
import { webStorage } from './webStorage.js';

/** The stored texts of the games in line, first to last. */
export function textsInLine(
  slot: GameSlot,
  read: (key: string) => string | null | undefined,
): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = read(waitingKey(slot, texts.length + 1));
    if (typeof text !== 'string') return texts;
    texts.push(text);
  }
}

/** Puts a game at the end of the line, unless it is here already. Says whether it did. */
export function queueGame(slot: GameSlot, record: GameRecord): boolean {
  const line = textsInLine(slot, webStorage.getItem).map((text) => parseRecord(slot, text));
  const isNew = [keptRecord(slot), ...line].every((other) => other?.id !== record.id);
  if (isNew) webStorage.setItem(waitingKey(slot, line.length + 1), textOf(record));
  return isNew;
}
