import type { GameStatus, ServerState, StartOver } from '@minado/core';
import { invalidProp } from '../ui/checks.js';

export interface AnyState {
  readonly status: GameStatus;
  readonly error: Error | null;
  readonly refuses?: readonly string[] | undefined;
  readonly server?: ServerState | undefined;
  readonly isAbandoned?: boolean | undefined;
}

export interface AnyEvent {
  readonly state: AnyState;
  readonly previous: AnyState;
  readonly move: { readonly type: string } | null;
}

/** What the views of the three games have alike. */
export interface AnyView {
  getState(): AnyState;
  subscribe(listener: (event: AnyEvent) => void): () => void;
  play?(move: StartOver): void;
}

export function checkView(view: object): void {
  const { getState, subscribe }: Partial<AnyView> = view ?? {};
  if (typeof getState !== 'function' || typeof subscribe !== 'function')
    throw invalidProp('game', 'a game, or a view with getState and subscribe', view);
}

export const isOver = ({ status }: AnyState): boolean => status === 'won' || status === 'lost';

export const refuses = (state: AnyState, type: string): boolean =>
  state.refuses?.includes(type) === true;

/** Whether a view takes a kind of move. What it does not take, the interface leaves out. */
export const takes = (view: AnyView, type: string): boolean =>
  view.play !== undefined && !refuses(view.getState(), type);

export function restart(view: AnyView): void {
  if (takes(view, 'restart')) view.play?.({ type: 'restart' });
}
