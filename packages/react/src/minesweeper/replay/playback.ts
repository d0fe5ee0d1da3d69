import type { BoardView, Game, GameEvent, GameState, Move } from '@minado/core';
import { type PointerSample, playReplay, type Replay } from '@minado/core/replay';
import { createStore, type Store } from '../../ui/store.js';

/** How many moves have been made, and the time on the clock. */
export interface Place {
  readonly index: number;
  readonly time: number;
}

export interface Playback {
  /** Without the moves that change nothing to see: pausing, resuming and being assisted. */
  readonly replay: Replay;
  /** The mouse's path, which the `replay` here leaves out. */
  readonly path: readonly PointerSample[];
  /** The board at the current place. */
  readonly view: BoardView;
  readonly duration: number;
  readonly place: Store<Place>;
  seek(time: number): void;
  /** Goes to the place where `index` moves have been made. */
  goTo(index: number): void;
}

const SECOND = 1000;
const UNSEEN_MOVES: readonly Move['type'][] = ['pause', 'resume', 'assist'];
/** Every move but `restart`, which rewinds. */
const REFUSED: GameState['refuses'] = [
  ...UNSEEN_MOVES,
  ...(['reveal', 'mark', 'chord', 'undo', 'question-marks', 'retry'] as const),
];

export function createPlayback({ pointer: path = [], ...whole }: Replay): Playback {
  // Checked as a whole, so that a bad move is an error now and not in the middle of playing.
  playReplay(whole);
  const moves = whole.moves.filter(({ type }) => !UNSEEN_MOVES.includes(type));
  const replay = { ...whole, moves };
  // Even a game won in no time has two ends to its scrub bar.
  const duration = Math.max(1, moves.at(-1)?.time ?? 0);
  const place = createStore<Place>({ index: 0, time: 0 });
  const listeners = new Set<(event: GameEvent) => void>();
  const rewound = (): Game => playReplay({ ...replay, moves: [] });
  let shown = rewound();
  const stateOfShown = (): GameState => ({ ...shown.getState(), refuses: REFUSED });
  let state = stateOfShown();

  function show(index: number, time: number): void {
    const before = place.get();
    const previous = state;
    const goesBack = index < before.index;
    if (goesBack) shown = rewound();
    for (const move of moves.slice(goesBack ? 0 : before.index, index)) shown.play(move);
    if (index !== before.index) state = stateOfShown();
    place.set({ index, time });
    const isNewSecond = Math.floor(time / SECOND) !== Math.floor(before.time / SECOND);
    if (index === before.index && !isNewSecond) return;
    // Rows compare their own cells, and the player's controls do the announcing.
    const event = { state, previous, move: null, cells: [] };
    for (const listener of [...listeners]) listener(event);
  }

  function goTo(wanted: number): void {
    const index = Math.max(0, Math.min(moves.length, wanted));
    show(index, index === moves.length && index > 0 ? duration : (moves[index - 1]?.time ?? 0));
  }

  function seek(wanted: number): void {
    const time = Math.max(0, Math.min(duration, wanted));
    let index = time >= place.get().time ? place.get().index : 0;
    while (time > 0 && (moves[index]?.time ?? Infinity) <= time) index++;
    show(time > 0 ? index : 0, time);
  }

  const view: BoardView = {
    cellAt: (x, y) => shown.cellAt(x, y),
    neighbours: (x, y) => shown.neighbours(x, y),
    getState: () => state,
    play: ({ type }) => type === 'restart' && goTo(0),
    // Whole seconds, or a clock that stands just short of one would keep waking to see it pass.
    elapsed: () => Math.floor(place.get().time / SECOND) * SECOND,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };

  return { replay, path, view, duration, place, seek, goTo };
}
