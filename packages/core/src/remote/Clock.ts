import type { Answer } from '../referee/protocol.js';

/** The referee's clock, as a player sees it between answers. */
export class Clock {
  readonly #isRunning: () => boolean;
  #elapsed = 0;
  #at = 0;

  constructor(isRunning: () => boolean) {
    this.#isRunning = isRunning;
  }

  elapsed(): number {
    return this.#isRunning()
      ? Math.round(this.#elapsed + performance.now() - this.#at)
      : this.#elapsed;
  }

  set(elapsed: number): void {
    this.#elapsed = elapsed;
    this.#at = performance.now();
  }

  /** The answer is already a little old, and the clock on show never goes back for that. */
  follow({ elapsed, settled, changes = [] }: Answer): void {
    const isFinal =
      settled || changes.some(({ state }) => state.status === 'won' || state.status === 'lost');
    const isAhead = this.#isRunning() && !isFinal && this.elapsed() > elapsed;
    if (!isAhead) this.set(elapsed);
  }
}
