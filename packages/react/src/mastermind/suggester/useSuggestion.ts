import type { MastermindView, Suggestion } from '@minado/core/mastermind';
import { useEffect, useRef, useState } from 'react';
import { useSteadyView } from '../../game/identity.js';
import { isOver, takes } from '../../game/view.js';
import { stopAll } from '../../ui/cleanup.js';

/** What `useSuggestion` returns. */
export interface SuggestionControls {
  readonly status: 'idle' | 'thinking' | 'ready' | 'failed';
  /** How many codes fit, and a guess. It goes with the next guess or restart. */
  readonly suggestion: Suggestion | null;
  /** Asks for a suggestion. Its arrival marks the game as assisted. */
  request(): void;
  /** Drops the suggestion, or stops waiting for it. */
  dismiss(): void;
}

type Progress = Pick<SuggestionControls, 'status' | 'suggestion'>;

const IDLE: Progress = { status: 'idle', suggestion: null };

/** The suggester, on request. It loads on first use, and works off the main thread if it can. */
export function useSuggestion(game: MastermindView): SuggestionControls {
  const view = useSteadyView(game);
  const [progress, setProgress] = useState(IDLE);
  const asked = useRef<AbortController>(undefined);
  const [dismiss] = useState(() => (): void => {
    asked.current?.abort();
    asked.current = undefined;
    setProgress(IDLE);
  });

  useEffect(
    () =>
      stopAll(
        view.subscribe(({ move }) => move?.type !== 'assist' && dismiss()),
        dismiss,
      ),
    [view, dismiss],
  );

  async function request(): Promise<void> {
    const state = view.getState();
    if (asked.current || isOver(state) || !takes(view, 'assist')) return;
    asked.current = new AbortController();
    const { signal } = asked.current;
    setProgress({ ...IDLE, status: 'thinking' });
    try {
      const { askForSuggestion } = await import('./client.js');
      const suggestion = await askForSuggestion(state, signal);
      if (!signal.aborted) view.play({ type: 'assist' });
      // The host hears of the assistance, and may restart on the spot.
      if (!signal.aborted) setProgress({ status: 'ready', suggestion });
    } catch (error) {
      console.error(error);
      if (signal.aborted) return;
      asked.current = undefined;
      setProgress({ ...IDLE, status: 'failed' });
    }
  }

  return { ...progress, request: () => void request(), dismiss };
}
