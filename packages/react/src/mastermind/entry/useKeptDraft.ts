import type { MastermindView } from '@minado/core/mastermind';
import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { storageOf } from '../../game/keeping/question.js';
import { openSlot, type Slot, type StorageOptions } from '../../game/keeping/storage.js';
import { useGameState } from '../../game/useGameState.js';
import { setDraft, turnOf, useEntry } from './entry.js';

/** The digits entered, and the turn that they were entered for. */
type Draft = [digits: string, turn: string];

const VERSION = 1;

function parseDraft(data: unknown): Draft {
  if (Array.isArray(data) && data.length === 2 && data.every((text) => typeof text === 'string')) {
    return data as Draft;
  }
  throw new Error('It is not a draft.');
}

function openDraftSlot(options: () => StorageOptions): Slot<Draft> {
  // The game's own slot reports any trouble with storage.
  return openSlot(`${options().storageKey}:draft`, VERSION, parseDraft, () => ({
    storage: options().storage,
  }));
}

/** In a game that is kept, a half-entered guess outlasts a reload. */
export function useKeptDraft(game: MastermindView): void {
  const { subscribe, get } = storageOf(game);
  const options = useSyncExternalStore(subscribe, get, get);
  const slot = useMemo(() => options && openDraftSlot(options), [options]);
  const { draft } = useEntry(game);
  const turn = useGameState(game, turnOf);
  const saved = useRef(draft);

  useEffect(() => {
    const [digits, savedTurn] = slot?.readNews() ?? [];
    if (digits && savedTurn === turnOf(game.getState())) setDraft(game, digits);
  }, [game, slot]);

  useEffect(() => {
    if (draft === saved.current) return;
    saved.current = draft;
    slot?.write([draft, turn] satisfies Draft);
  }, [slot, draft, turn]);
}
