// The life of a game, from its deal to its deletion. It knows nothing of HTTP.

import { checkWholeNumber } from '../common/checks.js';
import { MOST_LIVES } from '../minesweeper/rules/options.js';
import { settleChoice } from './engines.js';
import { type Commit, Games } from './Games.js';
import {
  type Entry,
  LOG_VERSION,
  type Opening,
  parseFirst,
  type SeatEntry,
  storedId,
} from './log.js';
import type { Answer, SentMove } from './protocol.js';
import type { RefereedGame } from './RefereedGame.js';
import { Refusal } from './Refusal.js';
import { watchSetBacks } from './setBacks.js';
import type { Limits, RefereeOptions, Seat, Setup, Standing } from './types.js';

const DAY = 86_400_000;
/** How long other processes leave `onEnd` to the one that has taken it on. */
const CLAIM_MS = 10_000;
const ON_END_PATIENCE_MS = 60_000;
const RETRY_MS = 1000;
const LONGEST_HOLD_MS = 1500;
const MOVES_PER_CELL = 5;
const USUAL_MOVES = { minesweeper: 2000, hangman: 100_000, mastermind: 2000 };

export type Surroundings<Meta> = RefereeOptions<Meta> & {
  limits: Limits;
  now(): number;
  onError(error: unknown): void;
};

/** One call that hangs must not hold up a sweep for ever. */
function patiently<T>(call: T): Promise<Awaited<T>> {
  let timer: ReturnType<typeof setTimeout>;
  const tooLate = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`onEnd took over ${ON_END_PATIENCE_MS} ms.`)),
      ON_END_PATIENCE_MS,
    );
  });
  return Promise.race([call, tooLate]).finally(() => clearTimeout(timer));
}

export class Umpire<Meta> {
  readonly #host: Surroundings<Meta>;
  readonly #games: Games;
  readonly #setBackOf: (game: RefereedGame) => number;
  /** When this process may call `onEnd` again for a game whose claim it holds. */
  readonly #retries = new WeakMap<RefereedGame, number>();
  /** What `onEnd` has returned for games whose commit of that has not gone through yet. */
  readonly #unstored = new Map<string, NonNullable<Entry['settled']>>();

  constructor(host: Surroundings<Meta>) {
    this.#host = host;
    this.#games = new Games(host.store, host.now);
    this.#setBackOf = watchSetBacks(host.now);
  }

  /** The first entry of a game. It throws if the host's setup is invalid. */
  async openingOf(setup: Setup<Meta>): Promise<Opening> {
    const at = this.#host.now();
    const { meta, startsAt, endsAt = at + DAY, canRestart = true, keepsSecret, freeze } = setup;
    checkWholeNumber('invalid-option', 'endsAt', endsAt, 0, Number.MAX_SAFE_INTEGER);
    if (startsAt !== undefined) checkWholeNumber('invalid-option', 'startsAt', startsAt, 0, endsAt);
    if (freeze !== undefined) checkWholeNumber('invalid-option', 'freeze', freeze, 1, DAY);
    const isFreezing = freeze && setup.game === 'minesweeper';
    const choice = await settleChoice(
      isFreezing ? { ...setup, options: { ...setup.options, lives: MOST_LIVES } } : setup,
    );
    return {
      version: LOG_VERSION,
      at,
      ...choice,
      meta,
      startsAt,
      endsAt,
      canRestart,
      keepsSecret,
      freeze,
    };
  }

  async seatOf({ join, player }: Seat): Promise<SeatEntry | undefined> {
    const endsAt = await this.#games.use(storedId(join), (game) => game?.opening.endsAt);
    return endsAt === undefined
      ? undefined
      : { version: LOG_VERSION, join: storedId(join), player, endsAt };
  }

  /** Stores a first entry, unless there is one. Its time goes first, so that nothing is left that no sweep finds. */
  async open(id: string, first: Opening | SeatEntry): Promise<void> {
    await this.#host.store.schedule(id, first.endsAt);
    await this.#host.store.append(id, 0, JSON.stringify(first));
  }

  /** Commits a seat's moves, and says what it has missed. Undefined if there is no such game. */
  play(
    id: string,
    seat: Seat | undefined,
    since: number | undefined,
    moves: readonly SentMove[],
    arrivedAt: number,
  ): Promise<Answer | undefined> {
    // A game with several seats changes behind any one of them.
    const trusts = (game: RefereedGame): boolean =>
      !seat && since === game.count && !game.isOver && moves.some((move) => !game.has(move));
    return this.#games.use(
      id,
      async (game, commit) => {
        if (!game) return undefined;
        if (game.unseated.has(seat?.player))
          throw new Refusal('You have been removed from this game.', 'unseated');
        await this.#untilStart(game);
        const at = arrivedAt + this.#setBackOf(game);
        const fresh = moves.filter((move) => !game.has(move));
        if (!game.isOver && (at >= game.opening.endsAt || game.moveCount >= this.#mostMoves(game)))
          await this.#change(game, commit, {
            at: Math.min(at, game.opening.endsAt),
            end: 'abandoned',
          });
        else if (!game.isOver && fresh.length > 0)
          await this.#change(game, commit, { at, moves: fresh, by: seat?.player });
        await this.#settle(game, commit);
        return game.answer(since, moves, this.#host.now());
      },
      trusts,
    );
  }

  inspect(id: string): Promise<Standing<Meta> | undefined> {
    return this.#games.use(id, (game) => game?.standing<Meta>(this.#host.now()));
  }

  end(id: string, end: NonNullable<Entry['end']>): Promise<void> {
    return this.#games.use(id, async (game, commit) => {
      if (!game) return;
      const at = Math.min(this.#host.now(), game.opening.endsAt);
      if (!game.isOver || (end === 'host' && game.isMasked))
        await this.#change(game, commit, { at, end });
      await this.#settle(game, commit);
    });
  }

  unseat(id: string, unseat: string): Promise<void> {
    return this.#games.use(id, (game, commit) => game && commit({ at: this.#host.now(), unseat }));
  }

  remove(id: string): Promise<void> {
    return this.#games.use(id, () => this.#games.remove(id));
  }

  /** Does whatever a game is due for, and says when it is next due. */
  async tend(id: string): Promise<void> {
    const { store, limits, now } = this.#host;
    const [text] = await store.read(id, 0);
    const { endsAt } = parseFirst(text) ?? { endsAt: Number.NEGATIVE_INFINITY };
    if (now() >= endsAt) await this.end(id, 'abandoned');
    await this.#games.use(id, async (game, commit) => {
      if (game) await this.#settle(game, commit);
      if (game?.isOver && !game.settled) return store.schedule(id, now() + CLAIM_MS);
      if (game && !game.isOver) return store.schedule(id, endsAt);
      const isKept = now() < endsAt + limits.keepFor && game?.hasStarted !== false;
      return isKept ? store.schedule(id, endsAt + limits.keepFor) : this.#games.remove(id);
    });
  }

  /** Players who ask a moment early are all answered at the start itself. */
  async #untilStart({ opening: { startsAt = 0 } }: RefereedGame): Promise<void> {
    const wait = startsAt - this.#host.now();
    if (wait > LONGEST_HOLD_MS) throw new Refusal('This game has not started yet.', 'unavailable');
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  }

  #mostMoves(game: RefereedGame): number {
    return (
      (this.#host.limits.moves ?? USUAL_MOVES[game.opening.game]) + MOVES_PER_CELL * game.cellCount
    );
  }

  async #change(game: RefereedGame, commit: Commit, entry: Entry): Promise<void> {
    const { store, now, onEnd, onChange, onError } = this.#host;
    const { isOver: wasOver, count } = game;
    await commit(entry);
    try {
      onChange?.(game.standing(now()), game.answer(count, [], now()));
    } catch (error) {
      onError(error);
    }
    if (!game.isOver || wasOver) return;
    this.#retries.set(game, 0);
    // So that a sweep finds the game soon if this process dies, and not only when it expires.
    if (onEnd && game.hasStarted) await store.schedule(game.id, now() + CLAIM_MS);
  }

  async #settle(game: RefereedGame, commit: Commit): Promise<void> {
    const { now, onEnd } = this.#host;
    if (!game.isOver) return;
    if (!onEnd || !game.hasStarted) game.settled ??= {};
    const standing = game.standing<Meta>(now());
    const settled =
      !game.settled &&
      (this.#unstored.get(standing.id) ?? (await this.#callOnEnd(game, standing, commit)));
    if (settled) {
      this.#unstored.set(standing.id, settled);
      await commit({ at: now(), settled });
    }
    this.#unstored.delete(standing.id);
  }

  async #callOnEnd(
    game: RefereedGame,
    standing: Standing<Meta>,
    commit: Commit,
  ): Promise<Entry['settled']> {
    const { now, onEnd, onError } = this.#host;
    if (now() >= game.claimedAt + CLAIM_MS) await commit({ at: now(), claim: true });
    else if (!(now() >= (this.#retries.get(game) ?? Number.NaN))) return undefined;
    if (!(await this.#games.has(game))) return undefined;
    try {
      return JSON.parse(
        JSON.stringify({ result: (await patiently(onEnd?.(standing))) ?? undefined }),
      );
    } catch (error) {
      this.#retries.set(game, now() + RETRY_MS);
      onError(error);
      return undefined;
    }
  }
}
