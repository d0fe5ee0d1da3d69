import type { MinadoError } from '../common/errors.js';
import { nthSeed, type Seed } from '../common/random.js';
import { asDealError, isPromise } from './dealing.js';
import { Listeners } from './listeners.js';
import type { Round, Rules } from './rules.js';
import { Stopwatch } from './stopwatch.js';
import type { StartOver, ViewEvent } from './view.js';

export interface RunnerSetup {
  readonly seed: Seed;
  /** How far the seed's sequence has come. */
  readonly restarts: number;
  /** The clock of a game that is timed. Each entry of its log then has a `time`. */
  readonly now?: () => number;
}

type AnyMove = { readonly type: string };
type Shown<Seen> = Seen & { readonly error: MinadoError | null };
type Told<Seen, Move> = ViewEvent<Shown<Seen>, Move> & { readonly cells?: readonly number[] };

const isStartOver = (move: AnyMove): move is StartOver =>
  move?.type === 'restart' || move?.type === 'retry';

/** `Array.from` would step through an iterator, which is several times slower on a huge board. */
function toArray(cells: ArrayLike<number>): number[] {
  const list = new Array<number>(cells.length);
  for (let i = 0; i < list.length; i++) list[i] = cells[i]!;
  return list;
}

/** Plays any game by its rules: it waits for deals, keeps the clock and the log, and tells listeners. */
export class Runner<
  Seen extends object,
  Move extends AnyMove,
  Secret,
  ItsRound extends Round<Seen, Move, Secret>,
> {
  round: ItsRound;
  log: Move[] = [];
  restarts: number;
  readonly isTimed: boolean;
  readonly rules: Rules<Move, Secret, ItsRound>;
  readonly #setup: RunnerSetup;
  readonly #listeners = new Listeners<Told<Seen, Move>>();
  #stopwatch: Stopwatch | undefined;
  #pendingDeal: AbortController | null = null;
  #queued: Move[] = [];
  #error: MinadoError | null = null;
  #state: Shown<Seen>;

  constructor(rules: Rules<Move, Secret, ItsRound>, round: ItsRound, setup: RunnerSetup) {
    this.rules = rules;
    this.#setup = setup;
    this.round = round;
    this.restarts = setup.restarts;
    this.isTimed = setup.now !== undefined;
    this.#state = this.#see();
    this.#setClock(0);
  }

  readonly getState = (): Shown<Seen> => this.#state;

  readonly subscribe = (listener: (event: Told<Seen, Move>) => void): (() => void) =>
    this.#listeners.add(listener);

  readonly elapsed = (): number => this.#stopwatch?.read() ?? 0;

  readonly play = (given: Move | StartOver): void => {
    if (isStartOver(given)) {
      this.#startOver(given.type === 'retry');
      return;
    }
    const move = this.rules.check(given, this.round);
    if (this.#pendingDeal && !this.rules.takenWhileDealing.includes(move.type)) {
      if (this.round.isTicking) this.#queued.push(move);
    } else if (this.round.needsSecret(move)) this.#dealFor(move);
    else this.#make(move);
  };

  /** Takes up a round that was played behind the runner's back, with its clock at `elapsed`. */
  goOnFrom(elapsed: number): void {
    this.#setClock(elapsed);
    this.#state = this.#see();
  }

  record(move: Move, time: number): void {
    // A spread would give each move a hidden class of its own, and replay several times slower.
    this.log.push(Object.freeze(this.isTimed ? Object.assign(move, { time }) : move));
  }

  #make(move: Move): void {
    const time = this.elapsed();
    if (!this.round.apply(move)) {
      // Such a move can still show something, as a repeated letter does in Hangman.
      if (this.#differsFrom(this.#see())) this.#publish(null);
      return;
    }
    if (this.round.isTicking) this.#error = null;
    this.record(move, time);
    this.#stopwatch?.setRunning(this.round.isTicking === true);
    this.#publish(move, this.round.changedCells);
  }

  #dealFor(move: Move): void {
    const deal = new AbortController();
    const use = (secret: Secret): void => {
      if (this.#pendingDeal !== deal) return;
      this.#pendingDeal = null;
      this.round.setSecret(secret, move);
      this.#make(move);
      this.#queued.splice(0).forEach(this.play);
    };
    const fail = (cause: unknown): void => {
      if (this.#pendingDeal !== deal) return;
      this.#pendingDeal = null;
      this.#error = asDealError(cause);
      this.#publish(null);
    };

    this.#pendingDeal = deal;
    this.#queued = [];
    this.#error = null;
    let answer: Secret | PromiseLike<Secret>;
    try {
      answer = this.rules.deal(
        move,
        nthSeed(this.#setup.seed, this.restarts),
        deal.signal,
        this.round,
      );
    } catch (cause) {
      fail(cause);
      return;
    }
    if (isPromise(answer)) {
      answer.then(use, fail);
      this.#publish(null);
    } else {
      use(answer);
    }
  }

  #startOver(isRetry: boolean): void {
    const pendingDeal = this.#pendingDeal;
    if (!isRetry) this.restarts++;
    this.round = this.rules.next(this.round, isRetry);
    this.log = [...(this.round.givenMoves ?? [])];
    this.#setClock(0);
    this.#pendingDeal = null;
    this.#queued = [];
    this.#error = null;
    pendingDeal?.abort();
    this.#publish(null, this.round.changedCells);
  }

  #setClock(elapsed: number): void {
    const { now } = this.#setup;
    this.#stopwatch = now && new Stopwatch(now, elapsed);
    this.#stopwatch?.setRunning(this.round.isTicking === true);
  }

  #see(): Shown<Seen> {
    const seen = this.round.see(this.#pendingDeal !== null);
    return Object.freeze(Object.assign(seen, { error: this.#error }));
  }

  #differsFrom(next: Shown<Seen>): boolean {
    for (const key in next)
      if (next[key as keyof Seen] !== this.#state[key as keyof Seen]) return true;
    return false;
  }

  #publish(move: Move | null, cells: ArrayLike<number> = []): void {
    const previous = this.#state;
    const next = this.#see();
    if (cells.length > 0 || this.#differsFrom(next)) this.#state = next;
    if (this.#listeners.isEmpty) return;
    const event = { state: this.#state, previous, move };
    this.#listeners.tell(this.round.changedCells ? { ...event, cells: toArray(cells) } : event);
  }
}
