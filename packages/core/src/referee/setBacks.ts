/**
 * Returns a function that says how far the system's clock has been set back since this process first
 * met a game, so that a time sync hands nobody a record. A step forward stays counted: it looks the
 * same as a machine that slept while the player thought. A host's own clock is taken as it is.
 */
export function watchSetBacks(now: () => number): (game: object) => number {
  if (now !== Date.now) return () => 0;
  const greatestLeads = new WeakMap<object, number>();
  return (game) => {
    // Read on both sides, so that a pause between two readings is never taken for a step.
    const [before, wall, after] = [performance.now(), now(), performance.now()];
    const greatest = Math.max(wall - after, greatestLeads.get(game) ?? Number.NEGATIVE_INFINITY);
    greatestLeads.set(game, greatest);
    return Math.max(0, Math.floor(greatest - (wall - before)));
  };
}
