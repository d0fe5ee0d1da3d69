import {
  type GuessProblem,
  guessProblem,
  type MastermindEvent,
  type MastermindState,
  type MastermindView,
} from '@minado/core/mastermind';
import { useSyncExternalStore } from 'react';
import { storePerGame } from '../../game/identity.js';
import { useBrowserLayoutEffect } from '../../ui/hooks.js';
import type { Store } from '../../ui/store.js';

/** The guess being put together, which the board and the keypad share. */
export interface Entry {
  /** Only digits that the game has, and no more than it takes. */
  readonly draft: string;
  /** The place that the next digit fills or replaces. */
  readonly cursor: number;
  /** Why the latest key or guess was refused. */
  readonly problem: GuessProblem | null;
  /** Counts refusals in a row, so that each is announced. */
  readonly refusals: number;
  /** Why something that was typed for this guess was left out of the draft. */
  readonly mistake: GuessProblem | null;
  /** Whether the guess was just held back because of such a mistake. */
  readonly isHeld: boolean;
  /** The guesses that a view has been given, and has yet to answer. */
  readonly sent: readonly string[];
}

const EMPTY: Entry = {
  draft: '',
  cursor: 0,
  problem: null,
  refusals: 0,
  mistake: null,
  isHeld: false,
  sent: [],
};

const entryOf = storePerGame(EMPTY);

/** Names the turn that a draft is for. Stored drafts hold this text, so it must not change. */
export function turnOf({ digits, colors, turns }: MastermindState): string {
  return [digits, colors, ...turns.map(({ guess }) => guess)].join(' ');
}

function entryAfter(entry: Entry, { move, state, previous }: MastermindEvent): Entry {
  const [oldest] = entry.sent;
  const { server } = state;
  // A deal that fails, or a server that refuses, gives back the guess that waited for it.
  if (state.error || server?.refusal)
    return oldest ? { ...EMPTY, draft: oldest, cursor: oldest.length } : entry;
  const isSameGame = server && server.id === previous.server?.id;
  if (!move && state.status === 'ready' && !isSameGame) return EMPTY;
  if (turnOf(state) === turnOf(previous)) return entry;
  if (!move || state.status !== 'playing') return EMPTY;
  const answered = entry.sent.indexOf(state.turns.at(-1)?.guess ?? '');
  return answered < 0 ? EMPTY : { ...entry, sent: entry.sent.slice(answered + 1) };
}

/** Keeps a game's entry in step with its turns. The board that shows the entry calls it, once. */
export function useEntryFollower(game: MastermindView): void {
  useBrowserLayoutEffect(() => {
    const { get, set } = entryOf(game);
    return game.subscribe((event) => set(entryAfter(get(), event)));
  }, [game]);
}

export function useEntry(game: MastermindView): Entry {
  const { subscribe, get } = entryOf(game);
  return useSyncExternalStore(subscribe, get, () => EMPTY);
}

function openEntry(game: MastermindView): Store<Entry> | undefined {
  const { status } = game.getState();
  return status === 'ready' || status === 'playing' ? entryOf(game) : undefined;
}

function refuse(store: Store<Entry>, problem: GuessProblem, change?: Partial<Entry>): void {
  const refusals = store.get().refusals + 1;
  store.set({ ...store.get(), problem, refusals, mistake: null, isHeld: false, ...change });
}

/** Takes the text whole or not at all: dropping one character would make another guess of it. */
export function setDraft(game: MastermindView, draft: string, cursor = draft.length): void {
  const store = openEntry(game);
  if (!store) return;
  const state = game.getState();
  const problem = guessProblem(draft, state);
  if (problem === 'digit' || (problem && draft.length > state.digits)) {
    refuse(store, problem, { mistake: store.get().mistake === 'digit' ? 'digit' : problem });
    return;
  }
  // One who types straight on may not have seen the refusal. Any other edit shows that they have.
  const before = store.get();
  const isTypedOn = draft !== '' && draft.slice(0, -1) === before.draft;
  store.set({
    ...EMPTY,
    sent: before.sent,
    draft,
    cursor: Math.max(0, Math.min(cursor, draft.length)),
    mistake: isTypedOn ? before.mistake : null,
  });
}

function edit(
  game: MastermindView,
  change: (entry: Entry) => [draft: string, cursor: number],
): void {
  const entry = openEntry(game)?.get();
  if (entry) setDraft(game, ...change(entry));
}

export function moveCursor(game: MastermindView, place: number): void {
  edit(game, ({ draft }) => [draft, place]);
}

export function typeDigit(game: MastermindView, digit: string): void {
  edit(game, ({ draft, cursor }) => [
    draft.slice(0, cursor) + digit + draft.slice(cursor + 1),
    cursor + 1,
  ]);
}

/** Removes the digit under the cursor, or the last one. */
export function erase(game: MastermindView): void {
  edit(game, ({ draft, cursor }) => {
    const place = Math.max(0, Math.min(cursor, draft.length - 1));
    return [draft.slice(0, place) + draft.slice(place + 1), place];
  });
}

/** Plays the draft, unless it is not a guess or has one of the mistakes that hold a guess back once. */
function play(game: MastermindView, holdingMistakes: readonly GuessProblem[]): void {
  const store = openEntry(game);
  if (!store) return;
  const { draft, mistake, sent } = store.get();
  // The second half of a double click finds the row emptied.
  if (draft === '' && sent.length > 0) return;
  const problem = guessProblem(draft, game.getState());
  if (mistake && holdingMistakes.includes(mistake)) {
    refuse(store, mistake, { isHeld: !problem });
  } else if (problem) {
    refuse(store, problem);
  } else {
    setDraft(game, draft);
    game.play({ type: 'guess', guess: draft });
    // A view that answers later must not get the guess twice, and the next may be typed meanwhile.
    const isUnanswered = openEntry(game)?.get().draft === draft && !game.getState().error;
    if (isUnanswered) store.set({ ...EMPTY, sent: [...sent, draft] });
  }
}

/** The Guess button. One peg too many does not hold it, as the player has watched the row fill. */
export function submit(game: MastermindView): void {
  play(game, ['digit']);
}

/** A typist may not be looking: `12345` or `12834` is refused once, rather than played as `1234`. */
export function pressEnter(game: MastermindView): void {
  play(game, ['digit', 'length']);
}
