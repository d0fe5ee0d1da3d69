import { Knowledge, OPEN, UNKNOWN } from './knowledge.js';
import { type Odds, weigh } from './odds.js';
import { applySingles } from './rules.js';

/** A guess is weighed only if it is at least this share as safe as the safest. */
const CONTENDER_SHARE = 0.9;
/** What a certain next move is worth, beyond the risk that it saves. */
const PROGRESS_BONUS = 0.05;
/** Having a second good guess in hand counts for a little. */
const RUNNER_UP_SHARE = 0.2;
const MAX_OUTSIDE_CANDIDATES = 6;
/** Weighing a number costs about a step a cell, so a large board gets fewer candidates. */
const CELLS_TO_WEIGH = 2_000_000;
const STEPS_PER_NUMBER = 100_000;

/** The cells worth weighing, safest first. Of those that touch no number, only the most promising. */
function candidates(known: Knowledge, { chances, regions }: Odds): number[] {
  const { graph, status, unknownAround } = known;
  const touched = new Set(regions.flatMap((region) => region.boxes.flatMap((box) => box.cells)));
  const unknown = known.cellsThatAre(UNKNOWN);

  // The fewer unseen cells around, the likelier a zero; and a number beside the frontier informs it.
  const promise = (cell: number): number => {
    const beside = graph
      .edges(cell)
      .filter((edge) => status[cell + edge] === UNKNOWN && touched.has(cell + edge));
    return 0.75 * beside.length - unknownAround[cell]!;
  };
  const outside = unknown
    .filter((cell) => !touched.has(cell))
    .map((cell) => ({ cell, promise: promise(cell) }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MAX_OUTSIDE_CANDIDATES)
    .map(({ cell }) => cell);
  return [...touched, ...outside].sort(
    (a, b) => chances[a]! - chances[b]! || unknownAround[a]! - unknownAround[b]!,
  );
}

/** The chance of surviving the next move, which is 1 if a cell that can tell something is safe. */
function nextSafety({ graph, status }: Knowledge, chances: Float64Array): number {
  let best = 0;
  let runnerUp = 0;
  for (let cell = 0; cell < status.length; cell++) {
    const safety = 1 - chances[cell]!;
    if (safety <= runnerUp || status[cell] === OPEN) continue;
    const canTell = graph
      .edges(cell)
      .some((edge) => chances[cell + edge]! > 0 && chances[cell + edge]! < 1);
    if (!canTell) continue;
    if (safety === 1) return 1;
    runnerUp = Math.min(best, safety);
    best = Math.max(best, safety);
  }
  if (best === 0) return chances.some((chance) => chance > 0 && chance < 1) ? 0.5 : 1;
  return best + RUNNER_UP_SHARE * ((runnerUp || best) - best);
}

/** Picks the guess most likely to survive both itself and the move after it. */
export function lookAhead(known: Knowledge, odds: Odds): number {
  const cells = candidates(known, odds);
  if (!odds.exact || cells.length === 1) return cells[0]!;
  const trial = new Knowledge(known.graph, 0);
  const into = new Float64Array(known.graph.size);
  let cellsLeft = CELLS_TO_WEIGH;

  /** Returns 0 for a cell that cannot beat `toBeat`, and -1 for one that can tell nothing. */
  function score(cell: number, toBeat: number): number {
    const safety = 1 - odds.chances[cell]!;
    const minesBeside = -known.need[cell]!;
    let unseen = safety;
    let survival = 0;
    let progress = 0;
    for (let more = 0; more <= known.unknownAround[cell]! && unseen > 1e-9; more++) {
      if ((survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen)) <= toBeat) return 0;
      trial.copy(known).open(cell, minesBeside + more);
      cellsLeft -= into.length;
      const next = applySingles(trial) < 0 ? weigh(trial, { steps: STEPS_PER_NUMBER, into }) : null;
      if (!next) continue;
      if (!next.exact) return safety * safety;
      const chance = Math.exp(next.logBoards - odds.logBoards);
      if (chance > safety - 1e-9) return -1;
      const following = nextSafety(trial, next.chances);
      unseen -= chance;
      survival += chance * following;
      if (following === 1) progress += chance;
    }
    return survival * (1 + PROGRESS_BONUS * progress);
  }

  let best = cells[0]!;
  let bestScore = 0;
  let leastSafety = 0;
  for (const cell of cells) {
    const safety = 1 - odds.chances[cell]!;
    if (safety < leastSafety || cellsLeft < 0) break;
    const cellScore = score(cell, bestScore);
    if (cellScore >= 0) leastSafety ||= safety * CONTENDER_SHARE;
    if (cellScore <= bestScore + 1e-12) continue;
    best = cell;
    bestScore = cellScore;
  }
  return best;
}
