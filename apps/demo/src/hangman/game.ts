import {
  createHangman,
  type HangmanGame,
  type HangmanOptions,
  type HangmanState,
  type HangmanView,
  loadHangman,
  saveHangman,
} from '@minado/core/hangman';
import { type Session, useGameState } from '@minado/react';
import { useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';
import { useRanked, useRankedGame } from '../ranking/choice.js';
import { useLocale } from '../shell/text.js';
import { type GameSlot, useKeptGame } from '../storage/keptGame.js';
import { parsedBy } from '../storage/schemas.js';
import { hangmanScores, type StoredScore } from './scores.js';
import { canPlayAll, type OwnList, playablePart, usePreferences } from './words.js';

export interface HangmanSession extends Session<HangmanGame> {
  /** What is on show: the session's game, or a ranked one in its place. */
  view: HangmanView;
}

export const HANGMAN: GameSlot = {
  key: 'minado:hangman',
  firstFormat: v.pipe(
    v.object({ id: v.string(), game: parsedBy(loadHangman) }),
    v.transform(({ id, game }) => ({
      id,
      status: game.getState().status,
      save: saveHangman(game),
      isReported: false,
    })),
  ),
};

function recordScore(
  { level, wordsWon, points }: HangmanState,
  id: string,
  ranked?: Pick<StoredScore, 'player' | 'ticketId'>,
): Promise<unknown> {
  const score = { id, level, player: '', words: [...wordsWon], points, playedAt: Date.now() };
  return hangmanScores.add([{ ...score, ...ranked }]);
}

function useRankedMatch(local: HangmanGame, isRankable: boolean): HangmanView {
  const locale = useLocale();
  const { language } = useRanked();
  const [level, isWaiting] = useGameState(
    local,
    (state) => [state.level, state.wordNumber === 0] as const,
  );
  const view = useRankedGame<HangmanView>(
    local,
    'hangman',
    isRankable && isWaiting && { level, language },
    ({ record, player }, id) =>
      recordScore(loadHangman(record).getState(), id, { player, ticketId: id }),
  );
  const isFresh = useGameState(
    view,
    ({ server, status }) => Boolean(server?.id) && status === 'ready',
  );
  useEffect(
    () => (isFresh ? useRanked.change({ language: locale }) : undefined),
    [isFresh, locale],
  );
  return view;
}

export function useHangmanSession(ownList: OwnList | undefined): HangmanSession {
  const { level, usesOwnList, misses, length, playOn, canStop } = usePreferences();
  const locale = useLocale();
  const list = usesOwnList ? ownList : undefined;
  const language = list?.language ?? locale;
  const source = list ? { words: playablePart(list.words) } : {};
  const isByLevel = length === 'level' || (length === 'all' && list && !canPlayAll(list));
  const rules: HangmanOptions = list
    ? { misses, playOn, canStop, ...(!isByLevel && { length }) }
    : {};
  const create = (): HangmanGame => createHangman({ level, language, ...source, ...rules });
  const session = useKeptGame(HANGMAN, {
    create,
    save: saveHangman,
    load: (save) => loadHangman(save, source),
    onEnd: (game, { id }) => recordScore(game.getState(), id),
  });

  // A match that has not begun follows the choices of level, language, list and rules. One in play never does.
  const isWaiting = useGameState(session.game, (state) => state.wordNumber === 0);
  const prepare = useEffectEvent(() => session.begin(create()));
  useEffect(
    () => (isWaiting ? prepare() : undefined),
    [isWaiting, level, language, list, misses, length, playOn, canStop],
  );
  return { ...session, view: useRankedMatch(session.game, !list) };
}
