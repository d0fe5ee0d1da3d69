import { MinadoError } from '../common/errors.js';
import { type Engine, openEngine } from './engines.js';
import { type Entry, type Opening, publicId } from './log.js';
import {
  ALLOWED_MOVES,
  type Answer,
  type Change,
  type Fields,
  flagsAround,
  isOver,
  type Refused,
  type SentMove,
  VERSION,
} from './protocol.js';
import { masked, Screen } from './Screen.js';
import type { Standing } from './types.js';

/** The rest of each game's moves, which components then do not offer. */
const OTHER_MOVES = {
  minesweeper: ['undo', 'pause', 'resume', 'assist', 'retry'],
  hangman: ['retry'],
  mastermind: ['assist', 'retry'],
};

/** A game as its log makes it. Taking the same entries gives the same game in every process. */
export class RefereedGame {
  readonly id: string;
  readonly opening: Opening;
  /** How many entries it has taken, which is the number of the next. */
  length = 1;
  /** The last of them as it is stored. */
  lastText = '';
  settled: Entry['settled'];
  /** When some process last took on the call of `onEnd`. Whoever ends a game does. */
  claimedAt = 0;
  readonly unseated = new Set<string | undefined>();
  readonly #engine: Engine;
  readonly #screen: Screen;
  readonly #refuses: readonly string[];
  /** The id of every move so far, with the reason if it was refused. */
  readonly #moves = new Map<string, Refused | null>();
  readonly #shares = new Map<string, Standing['shares'][string]>();
  readonly #totals = { opened: 0, flagged: 0, hit: 0 };
  #time: number;
  #startedAt: number | undefined;
  #movedAt: number;
  #frozenUntil = 0;
  #isAbandoned = false;
  #isMasked: boolean;
  #cause: Pick<Change, 'id' | 'by'> = {};
  #layout: Parameters<typeof openEngine>[1]['layout'] = () => null;

  constructor(id: string, opening: Opening) {
    this.id = id;
    this.opening = opening;
    this.#time = this.#movedAt = opening.startsAt ?? opening.at;
    this.#startedAt = opening.startsAt;
    this.#isMasked = opening.keepsSecret === true;
    this.#engine = openEngine(opening, {
      now: () => this.#time,
      layout: (deal) => this.#layout(deal),
    });
    const { refuses = [] } = this.#engine.getState() as { refuses?: string[] };
    this.#refuses = [...refuses, ...OTHER_MOVES[opening.game]];
    this.#screen = new Screen(this.#seen(), this.#engine.board);
    this.#engine.subscribe(({ move, cells = [] }) => this.#show(move, cells));
    if (this.hasStarted) this.#engine.open();
  }

  get count(): number {
    return this.#screen.count;
  }

  get cellCount(): number {
    return this.#screen.size;
  }

  get moveCount(): number {
    return this.#moves.size;
  }

  get isOver(): boolean {
    return isOver(this.#screen.state);
  }

  get hasStarted(): boolean {
    return this.#startedAt !== undefined;
  }

  get isMasked(): boolean {
    return this.#isMasked;
  }

  has(move: SentMove): boolean {
    return this.#moves.has(move.id);
  }

  /** Takes the next entry. A new one is given the layouts that its moves deal, and a stored one supplies them. */
  take(entry: Entry, isNew: boolean): void {
    const wasOver = this.isOver;
    const stored = [...(entry.layouts ?? [])];
    this.#layout = (deal) => {
      if (!isNew) return stored.shift() ?? null;
      const layout = deal();
      entry.layouts = [...(entry.layouts ?? []), layout];
      return layout;
    };
    // Servers' clocks differ a little, and a game's never goes back.
    if (!wasOver) this.#time = Math.max(this.#time, entry.at);
    for (const move of entry.moves ?? []) {
      this.#cause = { id: move.id, ...(entry.by !== undefined && { by: entry.by }) };
      if (!this.has(move)) this.#moves.set(move.id, this.#play(move));
    }
    if (entry.end) {
      this.#cause = {};
      this.#isAbandoned ||= !wasOver;
      this.#isMasked &&= entry.end !== 'host';
      this.#show(null, this.#screen.allCells());
    }
    if (entry.claim || (this.isOver && !wasOver)) this.claimedAt = entry.at;
    if (entry.unseat !== undefined) this.unseated.add(entry.unseat);
    this.settled ??= entry.settled;
    this.length++;
  }

  answer(since: number | undefined, moves: readonly SentMove[], now: number): Answer {
    const refused = moves.flatMap(({ id }) => {
      const refusal = this.#moves.get(id);
      return refusal ? [[id, refusal] as const] : [];
    });
    return {
      ...{
        version: VERSION,
        id: publicId(this.id, this.opening),
        game: this.opening.game,
        count: this.count,
      },
      ...this.#screen.since(since),
      ...(refused.length > 0 && { refused: Object.fromEntries(refused) }),
      elapsed: this.#elapsed(now),
      ...(!this.isOver && { timeLeft: this.opening.endsAt - now }),
      ...(this.settled && { settled: this.settled }),
    };
  }

  standing<Meta>(now: number): Standing<Meta> {
    const { game, meta } = this.opening;
    const state = { ...this.#engine.getState(), status: this.#screen.state.status };
    return {
      ...{
        id: publicId(this.id, this.opening),
        game,
        meta,
        state,
        count: this.count,
        elapsed: this.#elapsed(now),
        movedAt: this.#movedAt,
      },
      ...{ isAbandoned: this.#isAbandoned, opened: this.#totals.opened, hit: this.#totals.hit },
      shares: Object.fromEntries(this.#shares),
      save: this.#engine.save,
    } as Standing<Meta>;
  }

  #elapsed(now: number): number {
    const until = this.isOver ? this.#movedAt : Math.max(now, this.#time);
    return until - (this.#startedAt ?? until);
  }

  #play({ id, flags, ...move }: SentMove): Refused | null {
    const { board } = this.#engine;
    if (this.isOver) return null;
    if (!ALLOWED_MOVES[this.opening.game].includes(move.type))
      return { code: 'invalid-move', reason: `A refereed game takes no "${move.type}".` };
    if (this.#elapsed(this.#time) < this.#frozenUntil)
      return { code: 'frozen', reason: 'A mine has frozen the board for a moment.' };
    try {
      const neighbours = flags === undefined ? undefined : board?.neighbours(move.x!, move.y!);
      if (neighbours && flagsAround(neighbours.map(({ x, y }) => board!.cellAt(x, y))) !== flags)
        return { code: 'flags-changed', reason: 'The flags around that number have changed.' };
      this.#engine.play(move);
      return null;
    } catch (error) {
      if (error instanceof MinadoError) return { code: 'invalid-move', reason: error.message };
      throw error;
    }
  }

  #seen(): Fields {
    const state: Record<string, unknown> = { ...this.#engine.getState(), refuses: this.#refuses };
    if (this.#isAbandoned) Object.assign(state, { status: 'lost', isAbandoned: true });
    const { canRestart } = this.opening;
    if (!canRestart || (canRestart === 'until-won' && state.status === 'won'))
      state.refuses = [...this.#refuses, 'restart'];
    if (state.canUndo) state.canUndo = false;
    // Such a game has lives only so that it goes on.
    if (this.opening.freeze)
      Object.assign(state, {
        lives: undefined,
        livesLeft: undefined,
        frozenUntil: this.#frozenUntil,
      });
    return this.#isMasked ? masked(state) : state;
  }

  #show(move: object | null, cells: readonly number[]): void {
    const { status } = this.#engine.getState() as Fields;
    if (status !== 'ready') this.#startedAt ??= this.#time;
    if (!this.isOver) this.#movedAt = this.#time;
    const { freeze } = this.opening;
    if (freeze && move && cells.some((cell) => this.#screen.stateAt(cell) === 'exploded'))
      this.#frozenUntil = this.#elapsed(this.#time) + freeze;
    const cause = { ...this.#cause, ...(move && { move: move as Fields }) };
    const { shown = '' } = this.#screen.show(cause, this.#seen(), cells, this.#isMasked);
    if (move) this.#tally(shown, (move as Fields).type === 'mark');
  }

  #tally(shown: string, isMark: boolean): void {
    const { by } = this.#cause;
    const share =
      by === undefined ? undefined : { opened: 0, flagged: 0, hit: 0, ...this.#shares.get(by) };
    for (const counts of share ? [this.#totals, share] : [this.#totals]) {
      counts.opened += shown.replace(/\D/g, '').length;
      counts.flagged += Number(isMark && shown === 'F');
      counts.hit += Number(shown.includes('X'));
    }
    if (share) this.#shares.set(by!, share);
  }
}
