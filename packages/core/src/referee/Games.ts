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
  readonly #now: () => number;
  readonly #cache = new Map<string, RefereedGame>();
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(store: RefereeStore, now: () => number) {
    this.#now = now;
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

  /** Whether the store still has a game, which a commit alone does not prove. */
  async has({ id, opening }: RefereedGame): Promise<boolean> {
    const first = parseFirst((await this.#store.read(id, 0))[0]);
    if (first && 'at' in first && first.at === opening.at) return true;
    this.#cache.delete(id);
    if (!first) await this.#store.remove(id);
    return false;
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
      const game =
        cached && this.#now() < cached.opening.endsAt && trusts?.(cached)
          ? cached
          : await this.#catchUp(id, cached);
      if (game) remember(this.#cache, id, game, MOST_CACHED);
      try {
        return await work(game, (entry) => this.#commit(game!, entry));
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
      }
    }
  }

  async #catchUp(id: string, cached: RefereedGame | undefined): Promise<RefereedGame | undefined> {
    // From the last entry that is known, which tells if the game has been deleted or begun anew.
    const [first, ...rest] = await this.#store.read(id, cached ? cached.length - 1 : 0);
    this.#cache.delete(id);
    if (cached && first !== cached.lastText) return this.#catchUp(id, undefined);
    const opening = cached?.opening ?? parseFirst(first);
    if (!opening || 'join' in opening) return undefined;
    const game = cached ?? new RefereedGame(id, opening);
    for (const text of rest) game.take(JSON.parse(text), false);
    game.lastText = rest.at(-1) ?? first!;
    return game;
  }

  async #commit(game: RefereedGame, entry: Entry): Promise<void> {
    const sequence = game.length;
    try {
      game.take(entry, true);
      game.lastText = JSON.stringify(entry);
      if (!(await this.#store.append(game.id, sequence, game.lastText))) throw new Conflict();
    } catch (error) {
      this.#cache.delete(game.id);
      throw error;
    }
  }
}
