import type { MastermindGame, Suggestion } from '@minado/core/mastermind';
import { useEffect, useRef, useState } from 'react';
import { useGameState } from '../../game/useGameState.js';

/** A game's suggestion, and the way to ask for one. */
export interface SuggestionHandle {
  readonly status: 'idle' | 'thinking' | 'ready' | 'failed';
  /** How many codes fit, and a guess. It goes with the next guess or restart. */
  readonly suggestion: Suggestion | null;
  /** Asks for a suggestion. Its arrival marks the game as assisted. */
  request(): void;
}

/** What `useSuggestion` returns. */
export interface SuggestionControls extends SuggestionHandle {
  /** Drops the suggestion, or stops waiting for it. */
  dismiss(): void;
}

type Progress = Omit<SuggestionHandle, 'request'>;

const IDLE: Progress = { status: 'idle', suggestion: null };

/** Returns null if the position passes first, and is then no help. */
async function fetchSuggestion(
  game: MastermindGame,
  signal: AbortSignal,
): Promise<Suggestion | null> {
  const state = game.getState();
  const { askForSuggestion } = await import('./client.js');
  const suggestion = await askForSuggestion(state, signal);
  if (signal.aborted || game.getState().turns !== state.turns) return null;
  game.assist();
  return suggestion;
}

/** The suggester, on request. It loads on first use, and works off the main thread if it can. */
export function useSuggestion(game: MastermindGame): SuggestionControls {
  const turns = useGameState(game, (state) => state.turns);
  const [progress, setProgress] = useState<Progress & { turns?: unknown }>(IDLE);
  const pending = useRef<{ turns: unknown; controller: AbortController } | null>(null);

  useEffect(
    () => () => {
      if (pending.current?.turns !== turns) return;
      pending.current.controller.abort();
      pending.current = null;
    },
    [turns],
  );

  function request(): void {
    const { turns, code } = game.getState();
    if (code !== null || pending.current?.turns === turns) return;
    pending.current?.controller.abort();
    const controller = new AbortController();
    const report = (status: Progress['status'], suggestion: Suggestion | null = null): void => {
      if (!controller.signal.aborted) setProgress({ status, suggestion, turns });
    };
    pending.current = { turns, controller };
    report('thinking');
    fetchSuggestion(game, controller.signal).then(
      (suggestion) => suggestion && report('ready', suggestion),
      (error) => {
        console.error(error);
        report('failed');
        if (pending.current?.controller === controller) pending.current = null;
      },
    );
  }

  function dismiss(): void {
    pending.current?.controller.abort();
    pending.current = null;
    setProgress(IDLE);
  }

  const { status, suggestion } = progress.turns === turns ? progress : IDLE;
  return { status, suggestion, request, dismiss };
}
