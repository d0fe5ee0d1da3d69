export interface Stopwatch {
  /** Whole milliseconds spent running. */
  read(): number;
  /** Starts or stops, as of the latest `read`, so that a game's time equals its last move's. */
  setRunning(running: boolean): void;
}

export function createStopwatch(now: () => number): Stopwatch {
  let total = 0;
  let lastReading: number | null = null;

  return {
    read() {
      if (lastReading !== null) {
        const reading = now();
        // A wall clock can be set back; played time never is.
        if (reading > lastReading) total += reading - lastReading;
        lastReading = reading;
      }
      return Math.round(total);
    },
    setRunning(running) {
      lastReading = running ? (lastReading ?? now()) : null;
    },
  };
}
