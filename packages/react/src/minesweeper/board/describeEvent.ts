import type { BoardView, GameEvent } from '@minado/core';
import { cellNames, clockSeconds, type Labels } from '../labels.js';

/** What to say about a change, if anything. */
export function describeEvent(game: BoardView, labels: Labels, event: GameEvent): string | null {
  const { move, state, previous, cells } = event;
  if (!move) return state.status === 'ready' && cells.length > 0 ? labels.newGame : null;
  if (state.paused !== previous.paused) return state.paused ? labels.paused : labels.board;

  const [first] = cells;
  if (first === undefined) return null;
  if (state.status === 'won') return labels.won(clockSeconds(move.time));
  if (state.status === 'lost') return labels.lost;
  if (move.type === 'undo') return labels.undone;
  // A lost life has words of its own.
  if (state.livesLeft !== previous.livesLeft) return null;
  if (cells.length > 1) return labels.opened(cells.length);

  const name = cellNames(labels)[game.cellAt(first % state.width, Math.floor(first / state.width))];
  return move.type === 'mark' ? `${name}. ${labels.minesLeft}: ${state.minesLeft}` : name;
}
