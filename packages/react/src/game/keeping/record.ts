// What a session stores, which docs/formats.md describes field by field.
import type { GameStatus } from '@minado/core';

export const RECORD_VERSION = 1;

export interface GameRecord<Note> {
  /** Names one game, from its fresh board to its ending. */
  readonly id: string;
  /** A digest of the options that chose the game. */
  readonly fit: string;
  readonly status: GameStatus;
  readonly save: string;
  readonly note?: Note | undefined;
  /** Whether `onEnd` has dealt with the game's ending. */
  readonly isReported: boolean;
}

export function checkRecord<Note>(data: unknown): GameRecord<Note> {
  const record = data as GameRecord<Note>;
  if ([record.id, record.fit, record.save].every((text) => typeof text === 'string')) return record;
  throw new Error('It is not the record of a game.');
}

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a, since options can hold a whole word list. Stored games depend on it never changing. */
export function digest(text: string): string {
  if (text === '') return '';
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return (hash >>> 0).toString(36);
}

/** `crypto.randomUUID` exists only on secure origins, and a phone on a home network is not on one. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}
