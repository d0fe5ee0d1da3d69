import { type Entry, parseFirst } from './log.js';
import { RefereedGame } from './RefereedGame.js';
import type { RefereeStore } from './store.js';

const MOST_CACHED = 2000;

/** Forgets what was put in longest ago. */
export function remember<Value>(
  cache: Map<string, Value>,
  key: string,
  value: Value,
  most: number,
): void {
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > most) cache.delete(cache.keys().next().value!);
}

/** Another process has written that entry first. */
class Conflict extends Error {}

export type Commit = (entry: Entry) => Promise<void>;

/** The store's games. Memory is only a cache: whatever is in doubt is dropped, and read again. */
export class Games {
  readonly #store: RefereeStore;
  readonly #cache = new Map<string, RefereedGame>();
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(store: RefereeStore) {
    this.#store = store;
  }

  /**
   * Runs `work` with a game to itself, and again if another process gets a commit in first. The game is
   * read afresh unless `trusts` says that the work will commit, which would show if it were stale.
   */
  use<T>(
    id: string,
    work: (game: RefereedGame | undefined, commit: Commit) => T | Promise<T>,
    trusts?: (cached: RefereedGame) => boolean,
  ): Promise<T> {
    const run = (): Promise<T> => this.#attempt(id, work, trusts);
    const turn = this.#lines.get(id)?.then(run) ?? run();
    const leave = (): void => {
      if (this.#lines.get(id) === last) this.#lines.delete(id);
    };
    const last = turn.then(leave, leave);
    this.#lines.set(id, last);
    return turn;
  }

  async remove(id: string): Promise<void> {
    this.#cache.delete(id);
    await this.#store.remove(id);
  }

  async #attempt<T>(
    id: string,
    work: (game: RefereedGame | undefined, commit: Commit) => T | Promise<T>,
    trusts?: (cached: RefereedGame) => boolean,
  ): Promise<T> {
    for (;;) {
      const cached = this.#cache.get(id);
      const game = cached && trusts?.(cached) ? cached : await this.#catchUp(id, cached);
      if (game) remember(this.#cache, id, game, MOST_CACHED);
      try {
        return await work(game, (entry) => this.#commit(game!, entry));
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
      }
    }
  }

  async #catchUp(id: string, cached: RefereedGame | undefined): Promise<RefereedGame | undefined> {
    // From the last entry that is known, whose absence tells that the game was deleted.
    const [first, ...rest] = await this.#store.read(id, cached ? cached.length - 1 : 0);
    this.#cache.delete(id);
    if (first === undefined) return undefined;
    const opening = cached?.opening ?? parseFirst(first);
    if ('join' in opening) return undefined;
    const game = cached ?? new RefereedGame(id, opening);
    for (const text of rest) game.take(JSON.parse(text), false);
    return game;
  }

  async #commit(game: RefereedGame, entry: Entry): Promise<void> {
    const sequence = game.length;
    try {
      game.take(entry, true);
      if (!(await this.#store.append(game.id, sequence, JSON.stringify(entry))))
        throw new Conflict();
    } catch (error) {
      this.#cache.delete(game.id);
      throw error;
    }
  }
}
