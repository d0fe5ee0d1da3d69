import {
  ALLOWED_MOVES,
  type Answer,
  type Ask,
  type Change,
  type Fields,
  MOST_MOVES_AT_ONCE,
  type Refused,
  randomText,
  VERSION,
} from '../referee/protocol.js';
import { Listeners } from '../runner/listeners.js';
import type { ServerState } from '../runner/view.js';
import { Clock } from './Clock.js';
import { type Line, RefusedError } from './Line.js';
import { Mirror } from './Mirror.js';
import type { Memory } from './memory.js';

export const KEY_BYTES = 16;
const ID_BYTES = 6;
/** A deadline that is further off is noticed at the next move. A timer would keep a script from ending. */
const LONGEST_TIMER_MS = 7_200_000;
const RESULT_POLL_MS = 1000;
/** One lost request is no news to a player. */
const FAILURES_TO_TELL = 2;
/** What the board itself shows well enough. */
const QUIET_REFUSALS = ['flags-changed', 'frozen'];
const GONE = ['unknown-game', 'unseated'];

export interface SessionEvent {
  state: Fields;
  previous: Fields;
  move: Fields | null;
  cells: number[];
  by?: string;
}

interface Waiter {
  resolve(): void;
  reject(error: Error): void;
}

/** Components do not wait for an answer, and its refusal is in the state for them. */
function awaitAnswer(): [Promise<void>, Waiter] {
  let waiter!: Waiter;
  const answered = new Promise<void>((resolve, reject) => {
    waiter = { resolve, reject };
  });
  answered.catch(() => {});
  return [answered, waiter];
}

export interface Seating {
  line: Line;
  memory: Memory;
  fit: string;
  data: unknown;
  key: string;
}

/** One player's side of a refereed game: one request in flight, and what queues meanwhile in the next. */
export class Session {
  mirror: Mirror;
  state: Fields = {};
  readonly listeners = new Listeners<SessionEvent>();
  readonly #seating: Seating;
  readonly #clock = new Clock(() => this.state.status === 'playing');
  readonly #waiters = new Map<string, Waiter>();
  #syncs: Waiter[] = [];
  #restart: (Waiter & { key: string }) | undefined;
  #settled: Answer['settled'];
  #refusal: Refused | null = null;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #isRunning = false;
  #isClosed = false;

  constructor(seating: Seating, first: Answer) {
    this.#seating = seating;
    this.mirror = new Mirror(first);
    this.#noteEnding(first);
    this.state = this.#see();
    this.#remember();
    void this.#run();
  }

  elapsed(): number {
    return this.#clock.elapsed();
  }

  play(move: { type: string }): Promise<void> {
    const [answered, waiter] = awaitAnswer();
    this.#queue(move, waiter);
    void this.#run();
    return answered;
  }

  /** Takes an answer that came unasked, unless something before it has been missed. */
  hear(news: Answer): Promise<void> {
    const { id, count } = this.mirror;
    if (news.id !== id || !news.changes || news.count - news.changes.length > count)
      return this.sync();
    this.#follow(news, []);
    void this.#run();
    return Promise.resolve();
  }

  sync(): Promise<void> {
    const kept = this.#seating.memory.read();
    // Another tab has gone on to the next game.
    if (kept?.fit === this.#seating.fit && kept.key !== this.#seating.key)
      this.#restart ??= { key: kept.key, resolve() {}, reject() {} };
    const [answered, waiter] = awaitAnswer();
    this.#syncs.push(waiter);
    this.#seating.line.hurry();
    void this.#run();
    return answered;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#deadline);
    this.#seating.line.hurry();
  }

  #queue(move: { type: string }, waiter: Waiter): void {
    const { mirror } = this;
    const type = move?.type;
    const isTaken = type === 'restart' || ALLOWED_MOVES[mirror.game].includes(type);
    if (this.#isClosed || !isTaken || (this.state.refuses as string[]).includes(type)) {
      waiter.reject(
        new RefusedError({ code: 'invalid-move', reason: `This game takes no "${type}".` }),
      );
      return;
    }
    const isFrozen = this.elapsed() < Number(this.state.frozenUntil);
    const prepared = type === 'restart' || mirror.isOver || isFrozen ? null : mirror.prepare(move);
    if (this.#restart || (type !== 'restart' && !prepared)) {
      waiter.resolve();
      return;
    }
    this.#refusal = null;
    if (prepared) {
      const sent = { id: randomText(ID_BYTES), ...prepared };
      mirror.pending.push(sent);
      this.#waiters.set(sent.id, waiter);
      this.#remember();
    } else {
      this.#restart = { ...waiter, key: randomText(KEY_BYTES) };
    }
    // A mark gives nothing away, so it shows at once, and is not told of again when it is answered.
    if (prepared?.to)
      this.#publish({ ...prepared, time: this.elapsed() }, mirror.markedCells().slice(-1));
    else this.#publish(null, []);
  }

  get #awaitsResult(): boolean {
    return this.mirror.isOver && !this.#settled;
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    // Moves that are made in one breath go together.
    await Promise.resolve();
    while (
      !this.#isClosed &&
      (this.mirror.pending[0] || this.#syncs[0] || this.#restart || this.#awaitsResult)
    ) {
      // A listener's fault is the host's to see, and must not stop the moves.
      await this.#exchange().catch((error) =>
        queueMicrotask(() => {
          throw error;
        }),
      );
    }
    this.#isRunning = false;
  }

  async #exchange(): Promise<void> {
    const { line, key, data } = this.#seating;
    const moves = this.mirror.pending.slice(0, MOST_MOVES_AT_ONCE);
    // The old game's moves and its result come first.
    const restart = moves.length === 0 && !this.#awaitsResult ? this.#restart : undefined;
    const syncs = [...this.#syncs];
    const ask: Ask = restart
      ? { version: VERSION, key: restart.key, begin: { data, previous: key } }
      : { version: VERSION, key, since: this.mirror.count, moves };
    let answer: Answer | undefined;
    try {
      answer = await line.send(ask);
    } catch (error) {
      return this.#refuseAll(error as RefusedError, restart !== undefined);
    }
    if (!answer) {
      this.#publish(null, []);
      return line.pause();
    }
    this.#syncs = this.#syncs.slice(syncs.length);
    try {
      if (restart) this.#startOver(restart.key, answer);
      else
        this.#follow(
          answer,
          moves.map(({ id }) => id),
        );
    } finally {
      for (const waiter of restart ? [restart, ...syncs] : syncs) waiter.resolve();
    }
    if (this.#awaitsResult) await line.pause(RESULT_POLL_MS);
  }

  #startOver(key: string, answer: Answer): void {
    this.#seating.key = key;
    this.#restart = undefined;
    this.mirror = new Mirror(answer);
    this.#noteEnding(answer);
    this.#remember();
    this.#publish(null, [...new Array(this.mirror.size).keys()]);
  }

  #follow(answer: Answer, sent: readonly string[]): void {
    const { mirror } = this;
    const errors: unknown[] = [];
    const step = (change: Change, answered: readonly (string | undefined)[]): void => {
      const isShown = mirror.pending.some(({ id, to }) => id === change.id && to);
      const cells = [...new Set([...(change.cells ?? []), ...mirror.markedCells()])];
      const before = cells.map((cell) => mirror.stateOf(cell));
      mirror.take(change);
      mirror.pending = mirror.pending.filter(({ id }) => !answered.includes(id));
      if (change.id) this.#waiters.get(change.id)?.resolve();
      const changed = cells.filter((cell, place) => mirror.stateOf(cell) !== before[place]);
      try {
        this.#publish(isShown ? null : (change.move ?? null), changed, change.by);
      } catch (error) {
        errors.push(error);
      }
    };
    // News and answers overtake one another, so some of these may have been had already.
    const unheard = answer.count - mirror.count;
    if (unheard >= 0) {
      this.#clock.follow(answer);
      const { position, changes = [] } = answer;
      mirror.count = answer.count;
      for (const change of position
        ? [mirror.changeTo(position)]
        : changes.slice(changes.length - unheard))
        step(change, [change.id]);
      this.#noteEnding({ ...answer, settled: answer.settled ?? this.#settled });
    }
    const refusals = Object.values(answer.refused ?? {});
    this.#refusal = refusals.find(({ code }) => !QUIET_REFUSALS.includes(code)) ?? this.#refusal;
    step({ state: {} }, sent);
    if (sent.length > 0) this.#remember();
    for (const id of sent) {
      const refusal = answer.refused?.[id];
      if (refusal) this.#waiters.get(id)?.reject(new RefusedError(refusal));
      else this.#waiters.get(id)?.resolve();
      this.#waiters.delete(id);
    }
    if (errors.length > 0) throw errors[0];
  }

  /** A refused restart leaves the game as it was. After any other refusal, only a restart can follow. */
  #refuseAll(error: RefusedError, isOfRestart: boolean): void {
    const marked = this.mirror.markedCells();
    for (const waiter of [...this.#waiters.values(), ...this.#syncs.splice(0)])
      waiter.reject(error);
    this.#waiters.clear();
    this.mirror.pending = [];
    if (!isOfRestart && !this.mirror.isOver && GONE.includes(error.code)) {
      this.#clock.set(this.elapsed());
      this.mirror.take({ state: { status: 'lost', isAbandoned: true } });
    }
    if (this.#awaitsResult) this.#settled = {};
    if (isOfRestart) {
      this.#restart?.reject(error);
      this.#restart = undefined;
    }
    this.#refusal = { code: error.code, reason: error.message };
    this.#remember();
    this.#publish(null, marked);
  }

  #noteEnding({ elapsed, settled, position, timeLeft = LONGEST_TIMER_MS }: Answer): void {
    clearTimeout(this.#deadline);
    if (timeLeft < LONGEST_TIMER_MS && !this.#isClosed)
      this.#deadline = setTimeout(() => this.sync(), timeLeft);
    this.#settled = settled;
    if (position) this.#clock.set(elapsed);
  }

  #remember(): void {
    const { memory, fit, key } = this.#seating;
    // Another connection may have taken this one's place.
    if (!this.#isClosed) memory.write({ fit, key, moves: this.mirror.pending });
  }

  #see(): Fields {
    const server: ServerState = {
      id: this.mirror.id,
      isReconnecting: this.#seating.line.failures >= FAILURES_TO_TELL,
      refusal: this.#refusal,
      ...(this.mirror.givenUp && { givenUp: this.mirror.givenUp }),
      ...(this.#settled?.result !== undefined && { result: this.#settled.result }),
    };
    return Object.freeze({ ...this.mirror.see(), server });
  }

  #publish(move: Fields | null, cells: number[], by?: string): void {
    const [previous, state] = [this.state, this.#see()];
    const differs = (name: string): boolean =>
      state[name] !== previous[name] &&
      JSON.stringify(state[name]) !== JSON.stringify(previous[name]);
    const isNews = cells.length > 0 || Object.keys({ ...previous, ...state }).some(differs);
    if (isNews) this.state = state;
    if (isNews || move)
      this.listeners.tell({
        state: this.state,
        previous,
        move,
        cells,
        ...(by !== undefined && { by }),
      });
  }
}
