import { cellOf, type Point, pointOf } from '../board/graph.js';
import type { CellMove } from '../rules/moves.js';
import { analyze } from '../solver/analyze.js';
import { positionOf } from '../solver/position.js';
import type { Game } from '../types.js';
import { beforeEachMove, playReplay, type Replay } from './replay.js';

/** What the player could know when a move opened cells. */
export interface MoveReview {
  /** The move's place in the replay's `moves`. */
  readonly index: number;
  /**
   * - `first`: the opening click, which the deal made safe.
   * - `certain`: every cell that it opened was provably safe.
   * - `forced`: a guess, when no cell was provably safe.
   * - `needless`: a guess, or a sure loss, when some cell was provably safe.
   * - `unknown`: the position was too large or too tangled to judge.
   */
  readonly verdict: 'first' | 'certain' | 'forced' | 'needless' | 'unknown';
  /** The chance of a mine in the riskiest cell that it opened; null if `unknown`. */
  readonly probability: number | null;
  /** The nearest of the safest cells, if they were safer than that. */
  readonly safer: (Point & { readonly probability: number }) | null;
  /** Whether it hit a mine. */
  readonly fatal: boolean;
}

type Judgement = Omit<MoveReview, 'index' | 'fatal'>;

// One review's budget. Real positions are nearly all quick ones, and an expert game has under 200.
const MAX_ANALYSED_CELLS = 20_000_000;
const MAX_ANALYSES = 3000;
const QUICK_STEPS = 20_000;
const MAX_SLOW_ANALYSES = 10;
const SLOW_STEPS = 2_000_000;
const SAME_CHANCE = 1e-9;

const CERTAIN: Judgement = { verdict: 'certain', probability: 0, safer: null };
const UNKNOWN: Judgement = { verdict: 'unknown', probability: null, safer: null };

/** The cells that a move opens by itself, before any flood. */
function targetsOf(game: Game, { type, x, y }: CellMove): Point[] {
  const canOpen = (cell: Point): boolean => {
    const state = game.cellAt(cell.x, cell.y);
    return state === 'covered' || state === 'question';
  };
  if (type === 'reveal') return [{ x, y }].filter(canOpen);
  const around = game.neighbours(x, y);
  const flags = around.filter((cell) =>
    ['flag', 'exploded'].includes(`${game.cellAt(cell.x, cell.y)}`),
  ).length;
  return type === 'chord' && game.cellAt(x, y) === flags ? around.filter(canOpen) : [];
}

function safestCell(game: Game, chances: readonly number[], near: Point): MoveReview['safer'] {
  const { width, shape } = game.getState();
  let best: MoveReview['safer'] = null;
  const distance = ({ x, y }: Point): number => Math.hypot(x - near.x, y - near.y);
  for (const [cell, probability] of chances.entries()) {
    const point = pointOf(width, cell);
    if (shape?.[point.y]?.[point.x] === '_') continue;
    if (typeof game.cellAt(point.x, point.y) === 'number') continue;
    const gain = best ? best.probability - probability : 1;
    const isEqual =
      probability === 0 || best?.probability === 0 ? gain === 0 : Math.abs(gain) < SAME_CHANCE;
    if (isEqual && best ? distance(point) < distance(best) : gain > 0)
      best = { ...point, probability };
  }
  return best;
}

/** Judges every move that opened a cell, by what was on show before it. No flag is trusted. */
export function reviewReplay(replay: Replay): MoveReview[] {
  // A replay that cannot be played is refused before any of it is analysed.
  playReplay(replay);
  const reviews: MoveReview[] = [];
  let [analyses, slowAnalyses] = [0, 0];
  /** The latest analysis. What it proved safe stays so until an undo. */
  let chances: readonly number[] = [];

  function judge(game: Game, move: CellMove, targets: readonly Point[]): Judgement {
    const { width, height } = game.getState();
    const risk = (): number =>
      Math.max(...targets.map((cell) => chances[cellOf(width, cell)] ?? 1));
    if (risk() === 0) return CERTAIN;
    if (++analyses > Math.min(MAX_ANALYSES, MAX_ANALYSED_CELLS / (width * height))) return UNKNOWN;

    const position = positionOf(game);
    const quick = analyze(position, { steps: QUICK_STEPS });
    const triesHarder = !quick.exact && ++slowAnalyses <= MAX_SLOW_ANALYSES;
    const { probabilities, exact } = triesHarder ? analyze(position, { steps: SLOW_STEPS }) : quick;
    chances = probabilities;
    const probability = risk();
    if (probability === 0) return CERTAIN;
    if (!exact) return UNKNOWN;
    const safest = safestCell(game, chances, move);
    if (safest?.probability === 0) return { verdict: 'needless', probability, safer: safest };
    const isSafer = safest && safest.probability < probability - SAME_CHANCE;
    return { verdict: 'forced', probability, safer: isSafer ? safest : null };
  }

  beforeEachMove(replay, (game, move, index) => {
    if (move.type === 'undo') chances = [];
    if (!('x' in move)) return;
    const { start } = game.getState();
    const targets = targetsOf(game, move);
    if (targets.length === 0 || (start && (start.x !== move.x || start.y !== move.y))) return;
    const judgement = start
      ? { ...CERTAIN, verdict: 'first' as const }
      : judge(game, move, targets);
    reviews.push({
      index,
      ...judgement,
      fatal: targets.some(({ x, y }) => replay.layout[y]![x] === '*'),
    });
  });
  return reviews;
}
