import type { BoardView, StartOver } from '@minado/core';
import { Relay } from '../relay.js';
import { guarded } from '../useGameCallbacks.js';
import type { AnyEvent, AnyView } from '../view.js';

/** What the three games have alike. */
export interface AnyGame extends AnyView {
  play(move: StartOver): void;
  moves(): readonly { readonly type: string }[];
}

/** One object that stands for a game, while the game behind it is loaded anew from time to time. */
export interface Handle<Game> {
  readonly game: Game;
  behind(): Game;
  /** Puts another game behind the handle, and tells the listeners as a restart would. */
  replace(next: Game): void;
}

/** A game's other methods change what is saved. */
const READERS = new Set<PropertyKey>([
  ...['getState', 'moves', 'meta'],
  ...['cellAt', 'neighbours', 'elapsed', 'layout', 'track', 'secret', 'code'],
]);

/** The cells that differ, or every cell if the boards have different shapes. */
function changedCells(before: BoardView, after: BoardView): number[] {
  const [old, { width, height, shape }] = [before.getState(), after.getState()];
  const isResized =
    old.width !== width || old.height !== height || String(old.shape) !== String(shape);
  const cells: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (shape?.[y]?.[x] === '_') continue;
      if (isResized || before.cellAt(x, y) !== after.cellAt(x, y)) cells.push(y * width + x);
    }
  }
  return cells;
}

const isBoard = (game: object): game is BoardView => 'cellAt' in game;

/**
 * `onEvent` hears each event first. If it replaces the game, no other listener hears that event.
 * `mayPlay` is asked before each move, with its type or the name of its shortcut.
 */
export function createHandle<Game extends AnyGame>(
  first: Game,
  onEvent: (event: AnyEvent) => void,
  mayPlay: (type: string) => boolean,
): Handle<Game> {
  const relay = new Relay(first);
  const { subscribe } = relay;

  const forward =
    (name: string | symbol) =>
    (...args: unknown[]): unknown => {
      const isChange = typeof name === 'string' && !READERS.has(name);
      const move = name === 'play' ? (args[0] as Partial<StartOver> | undefined) : undefined;
      if (isChange && !mayPlay(move?.type ?? name)) return undefined;
      return (Reflect.get(relay.current, name) as (...args: unknown[]) => unknown)(...args);
    };
  const methods = Object.fromEntries(Reflect.ownKeys(first).map((name) => [name, forward(name)]));
  subscribe(onEvent);

  return {
    game: { ...methods, subscribe } as unknown as Game,
    behind: () => relay.current,
    replace(next) {
      const before = relay.current;
      relay.current = next;
      relay.follow();
      const event = {
        state: next.getState(),
        previous: before.getState(),
        move: null,
        ...(isBoard(before) && isBoard(next) && { cells: changedCells(before, next) }),
      };
      // This aborts a deal that nobody would see.
      if (event.previous.status === 'dealing') before.play({ type: 'retry' });
      for (const listener of relay.listeners) {
        if (listener !== onEvent && relay.current === next) guarded(() => listener(event));
      }
    },
  };
}
