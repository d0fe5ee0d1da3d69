// The part of ranked play that every page loads.
import type { GameStatus, ServerState } from '@minado/core';
import { useGameState, useServerGame } from '@minado/react';
import { useEffect } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import type { GameName, ResultAnswer } from '../../server/protocol.js';
import { apiUrl, hasServer } from '../server/address.js';
import { storedValue } from '../storage/storedValue.js';
import { webStorage } from '../storage/webStorage.js';

/** Whether games are ranked, and under which name and key. */
export const useRanked = storedValue(
  'minado:ranked',
  1,
  v.looseObject({
    isOn: v.optional(v.boolean(), false),
    player: v.optional(v.string(), ''),
    key: v.optional(v.string(), ''),
    /** That of the ranked Hangman match, which outlasts a change of the site's. */
    language: v.optional(v.string(), 'en'),
  }),
);

/** The status of the game on show, if that is a ranked one. */
export const useRankedStatus = create<{ status?: GameStatus | undefined }>(() => ({}));

export const resultOf = (state: { server?: ServerState | undefined }): ResultAnswer | undefined =>
  state.server?.result as ResultAnswer | undefined;

/** The id of a ranked game in the history and among the tickets. */
export const rankedId = (view: { getState(): { server?: ServerState | undefined } }): string =>
  `ranked-${view.getState().server?.id}`;

/**
 * The server's game in place of a `local` one that has not begun, while ranked play is on. `list` is
 * false for a game that no list has a place for. `record` enters an ending in the player's history.
 */
export function useRankedGame<View extends Parameters<typeof useServerGame>[0]>(
  local: View,
  game: GameName,
  list: object | false,
  record: (result: ResultAnswer, id: string) => void,
): View {
  const { isOn, player, key } = useRanked();
  const data = isOn && hasServer() && list && { game, player, key, ...list };
  const view = useServerGame(local, {
    server: data ? { url: apiUrl('games'), data } : undefined,
    storageKey: `minado:ranked-${game}`,
    storage: webStorage,
    onResult(answer) {
      const result = answer as unknown as ResultAnswer;
      const id = `ranked-${result.gameId}`;
      record(result, id);
      import('./tickets.js').then(({ noteResult }) => noteResult(id, result), console.error);
    },
  });
  const status = useGameState(view, (state) => state.server && state.status);
  useEffect(() => {
    useRankedStatus.setState({ status });
    return () => useRankedStatus.setState({ status: undefined });
  }, [status]);
  return view;
}
