import { useEffect } from 'react';
import { defined, split } from '../ui/checks.js';
import { type ServerOptions, useServerGame } from './server/useServerGame.js';
import type { AnyView } from './view.js';

declare const process: { env: { NODE_ENV?: string } };

const SHARED_OPTIONS = ['storageKey', 'storage', 'onStorageProblem', 'server', 'onResult'] as const;

/** A component's own game stands for the component, since a host's may be a new object at each render. */
const lastIgnored = new WeakMap<AnyView, string>();

/** In development, says once which options a host's `game` leaves with no effect. */
function warnOfIgnored(options: object, ownGame: AnyView, hostGame: AnyView | undefined): void {
  try {
    if (process.env.NODE_ENV === 'production' || !hostGame) return;
    const names = Object.keys(defined(options)).join(', ');
    if (!names || lastIgnored.get(ownGame) === names) return;
    lastIgnored.set(ownGame, names);
    console.warn(
      `Minado: beside \`game\`, these props are ignored: ${names}. Pass them where you create or load the game.`,
    );
  } catch {
    // With no bundler there is no `process`.
  }
}

/** In development, says what a host's view lacks of a real game, before that fails in a vaguer way. */
export function checkViewLike(model: AnyView, view: AnyView | undefined): void {
  try {
    if (process.env.NODE_ENV === 'production' || !view) return;
    const state: object = view.getState() ?? {};
    const missing = [
      ...['cellAt', 'neighbours', 'elapsed'].filter((name) => name in model && !(name in view)),
      ...Object.keys(model.getState()).flatMap((key) => (key in state ? [] : `state.${key}`)),
    ];
    if (missing.length > 0)
      console.error(
        `Minado: \`game\` is no whole view of this game. It lacks ${missing.join(', ')}.`,
      );
  } catch {
    // With no bundler there is no `process`.
  }
}

/** The host's `game`, or else the `server`'s, or else one made from the props in `optionNames`; and the other props. */
export function useOwnGame<
  View extends AnyView,
  Props extends { game?: View | undefined },
  Name extends keyof Props,
>(
  { game: hostGame, ...props }: Props & { game?: View | undefined },
  optionNames: readonly Name[],
  useGame: (options: Partial<Pick<Props, Name>>) => NoInfer<View>,
): [View, Omit<Props, Name | 'game' | (typeof SHARED_OPTIONS)[number]>] {
  const [options, others] = split(props, [...optionNames, ...SHARED_OPTIONS]);
  const own = (hostGame ? {} : defined(options)) as Partial<Props> & ServerOptions;
  const ownGame = useServerGame(useGame(own.server ? { ...own, storageKey: undefined } : own), own);
  useLoggedDealErrors(ownGame);
  checkViewLike(ownGame, hostGame);
  warnOfIgnored(options, ownGame, hostGame);
  return [hostGame ?? ownGame, others as never];
}

/** A host has no handle on a component's own game, and so no other way to learn why a deal failed. */
export function useLoggedDealErrors(game: AnyView): void {
  useEffect(
    () =>
      game.subscribe(({ state, previous }) => {
        if (state.error && state.error !== previous.error) console.error(state.error);
      }),
    [game],
  );
}
