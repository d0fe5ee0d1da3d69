import { createGame, type Game, type Level } from '@minado/core';
import {
  measure,
  parseSave,
  playReplay,
  type Replay,
  reviewReplay,
  saveGame,
} from '@minado/core/replay';
import type { HeldBack } from '../../protocol.js';
import { isTooFast, LEAST_LUCK } from './limits.js';

export interface Review {
  heldBack: HeldBack | null;
  /** The game as it was replayed, with nothing else that the player sent. */
  record: string;
}

/** The busiest real games have less than one move a cell. */
const MOST_MOVES_PER_CELL = 4;

/** The chance that every guess was safe. A move that the solver cannot judge counts as safe. */
export function luckOf(replay: Replay): number {
  return reviewReplay(replay).reduce((luck, { probability }) => luck * (1 - (probability ?? 0)), 1);
}

/** The same cells opened at the same times, with no other move. */
function withoutPadding(replay: Replay): Game {
  const { layout, start } = replay;
  let now = 0;
  const lean = createGame({ layout, start, now: () => now });
  const padded = playReplay({ ...replay, moves: [] });
  const { width } = padded.getState();
  padded.subscribe(({ move, cells }) => {
    const changed = Array.from(cells, (cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
    for (const { x, y } of move?.type === 'reveal' ? [move, ...changed] : changed) {
      const isOpened = typeof padded.cellAt(x, y) === 'number';
      if (isOpened && lean.cellAt(x, y) === 'covered') lean.reveal(x, y);
    }
  });
  for (const move of replay.moves) {
    now = move.time;
    padded.play(move);
  }
  return lean;
}

/** Looks closely at a won game of a standard level. */
export function reviewWin(record: string): Review {
  const replay = parseSave(record);
  const game = playReplay(replay);
  const { level, width, height } = game.getState();
  const isPadded = replay.moves.length > MOST_MOVES_PER_CELL * width * height;
  const kept = saveGame(isPadded ? withoutPadding(replay) : game);
  if (isTooFast(level as Level, measure(replay.layout).bbbv, game.elapsed()))
    return { heldBack: 'too-fast', record: kept };
  return { heldBack: luckOf(replay) < LEAST_LUCK ? 'too-lucky' : null, record: kept };
}
