import type { GameStatus } from '@minado/core';
import { useEffect, useRef } from 'react';

declare const process: { env: { NODE_ENV?: string } };

interface Subscribable {
  subscribe(
    listener: (event: Record<'state' | 'previous', { error: Error | null }>) => void,
  ): () => void;
}

const STORAGE_OPTIONS = ['storageKey', 'storage', 'onStorageProblem'] as const;

function isDevelopment(): boolean {
  try {
    return process.env.NODE_ENV !== 'production';
  } catch {
    // With no bundler there is no `process`.
    return false;
  }
}

/** Warns, in development, about props that a `game` prop leaves unused. */
export function useIgnoredPropsWarning(names: readonly string[]): void {
  const list = names.join(', ');
  useEffect(() => {
    if (list && isDevelopment()) {
      console.warn(
        `Minado: beside \`game\`, these props are ignored: ${list}. Pass them where you create or load the game.`,
      );
    }
  }, [list]);
}

/** The host's `game`, or else one made from the props in `optionNames`; and the other props. */
export function useOwnGame<
  Game extends Subscribable,
  Props extends { game?: Game | undefined },
  Name extends keyof Props,
>(
  { game: hostGame, ...props }: Props & { game?: Game | undefined },
  optionNames: readonly Name[],
  useGame: (options: Partial<Pick<Props, Name>>) => Game,
): [Game, Omit<Props, Name | 'game' | (typeof STORAGE_OPTIONS)[number]>] {
  const names: readonly PropertyKey[] = [...optionNames, ...STORAGE_OPTIONS];
  const entries = Object.entries(props);
  const options = entries.filter(([name, value]) => names.includes(name) && value !== undefined);
  const others = entries.filter(([name]) => !names.includes(name));
  const ownGame = useGame((hostGame ? {} : Object.fromEntries(options)) as Partial<Props>);
  useIgnoredPropsWarning(hostGame ? options.map(([name]) => name) : []);
  useLoggedDealErrors(ownGame);
  return [hostGame ?? ownGame, Object.fromEntries(others) as Props];
}

/** A host has no handle on a component's own game, and so no other way to learn why a deal failed. */
export function useLoggedDealErrors(game: Subscribable): void {
  useEffect(
    () =>
      game.subscribe(({ state, previous }) => {
        if (state.error && state.error !== previous.error) console.error(state.error);
      }),
    [game],
  );
}

/** Aborts the pending deal of a game that is no longer used. */
export function useAbandonedDeal(
  game:
    | {
        getState(): { status: GameStatus };
        restart(): void;
      }
    | undefined,
): void {
  const inUse = useRef<object>(undefined);
  useEffect(() => {
    inUse.current = game;
    return () => {
      inUse.current = undefined;
      // StrictMode runs this and then the effect again, and a restart would skip a seeded match.
      queueMicrotask(() => {
        if (inUse.current !== game && game?.getState().status === 'dealing') game.restart();
      });
    };
  }, [game]);
}
