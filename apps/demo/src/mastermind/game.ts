import {
  createMastermind,
  loadMastermind,
  type MastermindGame,
  type MastermindState,
  type MastermindView,
  saveMastermind,
} from '@minado/core/mastermind';
import { type Session, useGameState } from '@minado/react';
import * as v from 'valibot';
import { useRankedGame } from '../ranking/choice.js';
import { type GameSlot, useKeptGame } from '../storage/keptGame.js';
import { parsedBy } from '../storage/schemas.js';
import { newId } from '../storage/storedList.js';
import { mastermindMatches, type StoredMatch } from './matches.js';

export const MASTERMIND: GameSlot = {
  key: 'minado:mastermind',
  firstFormat: v.pipe(
    v.object({ id: v.nullable(v.string()), game: parsedBy(loadMastermind) }),
    v.transform(({ id, game }) => ({
      id: id ?? newId(),
      status: game.getState().status,
      save: saveMastermind(game),
      isReported: false,
    })),
  ),
};

function recordMatch(
  state: MastermindState,
  id: string,
  ranked?: Pick<StoredMatch, 'player' | 'ticketId'>,
): Promise<unknown> {
  const { status, level, rule, assisted, turns } = state;
  const result = status === 'won' ? 'won' : 'lost';
  const match = { id, level, player: '', attempts: turns.length, rule, assisted };
  return mastermindMatches.add([{ ...match, result, playedAt: Date.now(), ...ranked }]);
}

/** The kept game, and the `view` on show, which may be of a ranked game in its place. */
export function useMastermindSession(): Session<MastermindGame> & { view: MastermindView } {
  const session = useKeptGame(MASTERMIND, {
    create: () => createMastermind(),
    save: saveMastermind,
    load: (save) => loadMastermind(save),
    onEnd: (game, { id }) => recordMatch(game.getState(), id),
  });
  const { status, standard, assisted, level } = useGameState(session.game);
  const list = status === 'ready' && standard && !assisted && { level };
  const view = useRankedGame<MastermindView>(
    session.game,
    'mastermind',
    list,
    ({ record, player }, id) =>
      recordMatch(loadMastermind(record).getState(), id, { player, ticketId: id }),
  );
  return { ...session, view };
}
