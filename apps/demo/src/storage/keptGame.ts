// A game is kept by the library's session, under `<key>-game`. Under `<key>` itself waits a game that
// came from a data file or an earlier release, until no other game is in play. More wait behind it.
import {
  type AnyGame,
  type GameStorage,
  type Session,
  type SessionOptions,
  useSession,
} from '@minado/react';
import { useState } from 'react';
import * as v from 'valibot';
import { askToPersist, hasUnsavedItems } from './persistence.js';
import { attempt, readValue, report, unsaved, versioned, webStorage } from './webStorage.js';

const VERSION = 1;
const recordSchema = v.object({
  id: v.string(),
  status: v.string(),
  save: v.string(),
  note: v.optional(v.unknown()),
  isReported: v.boolean(),
});

/** The session's record of a game. */
export type GameRecord = v.InferOutput<typeof recordSchema>;

export interface GameSlot {
  key: string;
  /** Turns the game that waits under `key` into a record. */
  firstFormat: v.GenericSchema<unknown, GameRecord>;
}

export const sessionKey = ({ key }: GameSlot): string => `${key}-game`;
const eitherFormat = (slot: GameSlot): v.GenericSchema<unknown, GameRecord> =>
  versioned(VERSION, v.union([recordSchema, slot.firstFormat]));
export const textOf = (record: GameRecord): string =>
  JSON.stringify({ version: VERSION, data: { ...record, fit: '' } });

export function parseRecord(slot: GameSlot, text: unknown): GameRecord | undefined {
  return v.parse(v.fallback(v.optional(eitherFormat(slot)), undefined), text);
}

export function keptRecord(slot: GameSlot): GameRecord | undefined {
  return parseRecord(slot, webStorage.getItem(sessionKey(slot)));
}

/** Where the game that is `place`th in line waits. */
export const waitingKey = ({ key }: GameSlot, place: number): string =>
  place === 1 ? key : `${key}-waiting-${place}`;

/** Fills the head of the line, if it is free. */
function moveUp(slot: GameSlot): void {
  for (let place = 1; webStorage.getItem(waitingKey(slot, place)) === null; place++) {
    const next = webStorage.getItem(waitingKey(slot, place + 1));
    if (next === null) return;
    webStorage.setItem(waitingKey(slot, place), next);
    if (unsaved.has(waitingKey(slot, place))) return;
    webStorage.removeItem(waitingKey(slot, place + 1));
  }
}

function takeWaitingGame(slot: GameSlot, storage: GameStorage): void {
  const waiting = readValue(storage, slot.key, eitherFormat(slot), 'broken-save');
  const kept = keptRecord(slot);
  if (!waiting || (!kept && webStorage.getItem(sessionKey(slot)) !== null)) return;
  const isInPlay = waiting.status === 'playing';
  if (kept?.status === 'playing' && kept.id !== waiting.id && isInPlay) return;

  const isFurther = kept?.id === waiting.id ? waiting.save.length > kept.save.length : isInPlay;
  if (!kept || isFurther) webStorage.setItem(sessionKey(slot), textOf(waiting));
  if (!unsaved.has(sessionKey(slot)) || unsaved.has(slot.key)) storage.removeItem(slot.key);
}

/** A game that waits in this tab's own storage comes first. */
export function takeWaitingGames(slot: GameSlot): void {
  attempt(() => takeWaitingGame(slot, sessionStorage));
  moveUp(slot);
  attempt(() => takeWaitingGame(slot, webStorage));
  moveUp(slot);
}

export function useKeptGame<Game extends AnyGame, Note = never>(
  slot: GameSlot,
  options: SessionOptions<Game, Note>,
): Session<Game, Note> {
  useState(() => takeWaitingGames(slot));
  return useSession({
    ...options,
    storageKey: sessionKey(slot),
    storage: webStorage,
    async onEnd(game, identity) {
      askToPersist();
      await options.onEnd?.(game, identity);
      // An ending that is only in memory stays unreported, so that the next visit stores it.
      if (hasUnsavedItems()) await new Promise(() => {});
    },
    onStorageProblem: (problem) => report(problem === 'set-aside' ? 'broken-save' : problem),
  });
}
