import { type CellMove, createGame, type Game, type GameOptions, type Point } from '@minado/core';
import { analyze, positionOf } from '@minado/core/solver';
import type { Goal, Task } from './lessons.js';

/** Why a move was taken back. */
export type Mistake = 'mine' | 'safe' | 'unproved' | 'riskier' | 'too-few-flags' | 'use-chord';

export type Verdict =
  | { readonly type: 'wrong'; readonly mistake: Mistake; readonly cell: Point }
  | { readonly type: 'right' | 'done' }
  /** The guess is judged and not played, since even the best one can hit a mine. */
  | { readonly type: 'guessed'; readonly cell: Point; readonly chance: number };

const SAME_CHANCE = 1e-9;

function judge(game: Game, goal: Goal, { type, x, y }: CellMove): Verdict | null {
  const cell = { x, y };
  const wrong = (mistake: Mistake): Verdict => ({ type: 'wrong', mistake, cell });
  const state = game.cellAt(x, y);
  if (type === 'chord' && typeof state === 'number') {
    const around = game.neighbours(x, y).map((each) => game.cellAt(each.x, each.y));
    return around.filter((each) => each === 'flag').length < state ? wrong('too-few-flags') : null;
  }
  if (type === 'chord' || state !== 'covered') return null;

  const position = positionOf(game);
  const { probabilities } = analyze(position);
  const chance = probabilities[y * game.getState().width + x] ?? 1;
  if (type === 'mark') return chance === 1 ? null : wrong(chance === 0 ? 'safe' : 'unproved');
  if (chance === 1) return wrong('mine');
  if (goal === 'guess') {
    const symbols = position.rows.join('');
    const isSafest = probabilities.every(
      (other, at) => symbols[at] !== '.' || other > chance - SAME_CHANCE,
    );
    return isSafest ? { type: 'guessed', cell, chance } : wrong('riskier');
  }
  if (chance > 0) return wrong('unproved');
  return goal === 'chord' ? wrong('use-chord') : null;
}

/** A lucky flag would give a mine away, and would let a chord pass for logic. */
export function withProvedFlags(board: GameOptions): GameOptions {
  const { probabilities } = analyze(positionOf(createGame(board)));
  const position = board.position?.map((row, y) =>
    row.replace(/[F?]/g, (mark, x: number) =>
      mark === 'F' && probabilities[y * row.length + x] === 1 ? 'F' : '.',
    ),
  );
  return { ...board, position };
}

/** A game that takes only the moves that logic supports, and reports on each. */
export function coachedGame({ board, goal }: Task, report: (verdict: Verdict) => void): Game {
  const game = createGame({ ...board, questionMarks: false });
  game.subscribe(({ move, cells, state, previous }) => {
    const isUnflagging = state.minesLeft > previous.minesLeft;
    if (move && (cells.length === 0 || isUnflagging)) return;
    const hasOpened = move?.type === 'reveal' || move?.type === 'chord';
    const isDone =
      typeof goal === 'object'
        ? goal.flags.every(({ x, y }) => game.cellAt(x, y) === 'flag')
        : hasOpened;
    // A board can be won before its flags are placed, and the win places them.
    report({ type: isDone || state.status === 'won' ? 'done' : 'right' });
  });
  return {
    ...game,
    play(move) {
      const verdict = 'x' in move ? judge(game, goal, move) : null;
      if (verdict) report(verdict);
      else game.play(move);
    },
  };
}
