/** Milliseconds that never jump, as the system's clock does when it is set. */
export const steadyClock = (): number => performance.now();

export class Stopwatch {
  readonly #now: () => number;
  #total: number;
  #lastReading: number | null = null;

  constructor(now: () => number, elapsed = 0) {
    this.#now = now;
    this.#total = elapsed;
  }

  /** Whole milliseconds spent running. */
  read(): number {
    if (this.#lastReading !== null) {
      const reading = this.#now();
      // A host's own clock can be set back; played time never is.
      if (reading > this.#lastReading) this.#total += reading - this.#lastReading;
      this.#lastReading = reading;
    }
    return Math.round(this.#total);
  }

  /** Starts or stops, as of the latest `read`, so that a game's time equals its last move's. */
  setRunning(isRunning: boolean): void {
    this.#lastReading = isRunning ? (this.#lastReading ?? this.#now()) : null;
  }
}
