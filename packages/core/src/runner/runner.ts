import { MinadoError } from '../common/errors.js';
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

/** These moves say how a game is played, and so need not wait for its deal. */
const TAKEN_WHILE_DEALING = ['assist', 'question-marks'];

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
  private readonly rules: Rules<Move, Secret, ItsRound>;
  private readonly setup: RunnerSetup;
  private readonly listeners = new Listeners<Told<Seen, Move>>();
  private stopwatch: Stopwatch | undefined;
  private pendingDeal: AbortController | null = null;
  private error: MinadoError | null = null;
  private state: Shown<Seen>;

  constructor(rules: Rules<Move, Secret, ItsRound>, round: ItsRound, setup: RunnerSetup) {
    this.rules = rules;
    this.setup = setup;
    this.round = round;
    this.restarts = setup.restarts;
    this.setClock(0);
    this.state = this.see();
  }

  readonly getState = (): Shown<Seen> => this.state;

  readonly subscribe = (listener: (event: Told<Seen, Move>) => void): (() => void) =>
    this.listeners.add(listener);

  readonly elapsed = (): number => this.stopwatch?.read() ?? 0;

  readonly play = (given: Move | StartOver): void => {
    if (isStartOver(given)) {
      this.startOver(given.type === 'retry');
      return;
    }
    const move = this.rules.check(given);
    if (this.pendingDeal && !TAKEN_WHILE_DEALING.includes(move.type)) return;
    if (this.round.needsSecret(move)) this.dealFor(move);
    else this.make(move);
  };

  /**
   * Plays a saved log on a new game, with no deal and no events, and sets the clock to `elapsed`.
   * Throws unless every move is logged again just as it was.
   */
  restore(moves: readonly Move[], elapsed?: number, afterEach?: (move: Move) => void): void {
    const { round, stopwatch } = this;
    let clock = 0;
    const canReach = (time: unknown): time is number =>
      time === clock ||
      (round.isTicking === true && Number.isSafeInteger(time) && (time as number) > clock);
    const refusal = ({ type }: Move, when: string): MinadoError =>
      new MinadoError(
        'invalid-save',
        `Move ${this.log.length + 1} (${type}) cannot be made ${when}.`,
      );

    for (const given of moves) {
      const move = this.rules.check(given);
      const time: unknown = stopwatch ? (given as { time?: unknown }).time : 0;
      if (round.needsSecret(move)) throw refusal(move, 'before the game is dealt');
      if (!canReach(time)) throw refusal(move, 'at that time');
      if (!round.apply(move)) throw refusal(move, 'at that point of the game');
      clock = time;
      this.record(move, time);
      afterEach?.(move);
    }
    if (!canReach(elapsed ?? clock)) throw new Error('its clock ran while the game stood still.');
    this.setClock(elapsed ?? clock);
    this.state = this.see();
  }

  private make(move: Move): void {
    const time = this.elapsed();
    if (!this.round.apply(move)) {
      // Such a move can still show something, as a repeated letter does in Hangman.
      if (this.differsFrom(this.see())) this.publish(null);
      return;
    }
    this.record(move, time);
    this.stopwatch?.setRunning(this.round.isTicking === true);
    this.publish(move, this.round.changedCells);
  }

  private record(move: Move, time: number): void {
    // A spread would give each move a hidden class of its own, and replay several times slower.
    this.log.push(Object.freeze(this.stopwatch ? Object.assign(move, { time }) : move));
  }

  private dealFor(move: Move): void {
    const deal = new AbortController();
    const use = (secret: Secret): void => {
      if (this.pendingDeal !== deal) return;
      this.pendingDeal = null;
      this.round.setSecret(secret, move);
      this.make(move);
    };
    const fail = (cause: unknown): void => {
      if (this.pendingDeal !== deal) return;
      this.pendingDeal = null;
      this.error = asDealError(cause);
      this.publish(null);
    };

    this.pendingDeal = deal;
    this.error = null;
    let answer: Secret | PromiseLike<Secret>;
    try {
      answer = this.rules.deal(move, nthSeed(this.setup.seed, this.restarts), deal.signal);
    } catch (cause) {
      fail(cause);
      return;
    }
    if (isPromise(answer)) {
      answer.then(use, fail);
      this.publish(null);
    } else {
      use(answer);
    }
  }

  private startOver(isRetry: boolean): void {
    const { pendingDeal } = this;
    if (!isRetry) this.restarts++;
    this.round = this.rules.next(this.round, isRetry);
    this.log = [...(this.round.givenMoves ?? [])];
    this.setClock(0);
    this.pendingDeal = null;
    this.error = null;
    pendingDeal?.abort();
    this.publish(null, this.round.changedCells);
  }

  private setClock(elapsed: number): void {
    const { now } = this.setup;
    this.stopwatch = now && new Stopwatch(now, elapsed);
    this.stopwatch?.setRunning(this.round.isTicking === true);
  }

  private see(): Shown<Seen> {
    const seen = this.round.see(this.pendingDeal !== null);
    return Object.freeze(Object.assign(seen, { error: this.error }));
  }

  private differsFrom(next: Shown<Seen>): boolean {
    for (const key in next)
      if (next[key as keyof Seen] !== this.state[key as keyof Seen]) return true;
    return false;
  }

  private publish(move: Move | null, cells: ArrayLike<number> = []): void {
    const previous = this.state;
    const next = this.see();
    if (cells.length > 0 || this.differsFrom(next)) this.state = next;
    if (this.listeners.isEmpty) return;
    const event = { state: this.state, previous, move };
    this.listeners.tell(this.round.changedCells ? { ...event, cells: toArray(cells) } : event);
  }
}
