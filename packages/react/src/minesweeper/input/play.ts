import type { BoardView, CellMove, Game } from '@minado/core';
import { OWN_METHODS } from '../../game/ownMethods.js';

type BoardMove = CellMove | { readonly type: 'resume' | 'assist' };
type Shortcuts = Partial<Pick<Game, BoardMove['type']>>;
type View = BoardView & Shortcuts & { [OWN_METHODS]?: Shortcuts };

/** Whether a view takes moves, through `play` or through a host's own shortcuts. */
export const isPlayable = (view: View): boolean => Boolean(view.play ?? view.reveal);

/** Sends a move to `play`, unless the host has put in a shortcut of its own, such as `reveal`, to hear it. */
export function sendMove(view: View, move: BoardMove): void {
  if (!view[move.type] || view[move.type] === view[OWN_METHODS]?.[move.type]) view.play?.(move);
  else if ('x' in move) view[move.type]?.(move.x, move.y);
  else view[move.type]?.();
}
