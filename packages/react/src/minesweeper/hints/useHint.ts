import type { BoardView, Point } from '@minado/core';
import { useSteadyView } from '../../game/identity.js';
import { type HintState, hintOf, IDLE, useHintState } from './hintState.js';
import { requestHint } from './requestHint.js';

/** What `useHint` returns. */
export interface HintControls extends HintState {
  /** Asks for a hint, which any `Board` of the game then shows until the next move. */
  request(): void;
  /** Shows why one covered cell is safe or a mine, or else its chance. It counts as a hint. */
  explain(cell: Point): void;
  /** Takes the hint off the board. */
  dismiss(): void;
}

/** The simplest next step, on request. A hint marks the game as assisted. */
export function useHint(game: BoardView): HintControls {
  const view = useSteadyView(game);
  return {
    ...useHintState(view),
    request: () => requestHint(view),
    explain: ({ x, y }) => requestHint(view, { x, y }),
    dismiss: () => hintOf(view).set(IDLE),
  };
}
