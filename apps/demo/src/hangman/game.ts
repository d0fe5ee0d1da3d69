import {
  createHangman,
  type Deal,
  type DealResult,
  dealHangman,
  type HangmanGame,
  type HangmanOptions,
  loadHangman,
  loadWords,
  saveHangman,
} from '@minado/core/hangman';
import { type Session, useGameState } from '@minado/react';
import { useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';
import { useLocale } from '../shell/text.js';
import { type GameSlot, useKeptGame } from '../storage/keptGame.js';
import { parsedBy } from '../storage/schemas.js';
import { sendResult } from '../tickets/outbox.js';
import { dealRanked, metaOf, playsRanked } from '../tickets/tickets.js';
import { hangmanScores } from './scores.js';
import { canPlayAll, type OwnList, playablePart, usePreferences } from './words.js';

export type HangmanSession = Session<HangmanGame>;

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

const deal: Deal = ({ level, language }) => {
  // Fetched even for a ranked match, since a server that stops would take the list with it.
  const words = loadWords(language);
  words.catch(() => {});
  const dealLocally = async (): Promise<DealResult> => dealHangman({ words: await words, level });
  return playsRanked()
    ? dealRanked({ game: 'hangman', level, language }, dealLocally)
    : dealLocally();
};

function recordScore(game: HangmanGame, { id }: { id: string }): Promise<unknown> {
  const { level, wordsWon, points } = game.getState();
  const { ticketId } = metaOf(game);
  sendResult(game, saveHangman(game));
  return hangmanScores.add([
    { id, level, player: '', words: [...wordsWon], points, playedAt: Date.now(), ticketId },
  ]);
}

export function useHangmanSession(ownList: OwnList | undefined): HangmanSession {
  const { level, usesOwnList, misses, length, playOn, canStop } = usePreferences();
  const locale = useLocale();
  const list = usesOwnList ? ownList : undefined;
  const language = list?.language ?? locale;
  const source = list ? { words: playablePart(list.words) } : { deal };
  const isByLevel = length === 'level' || (length === 'all' && list && !canPlayAll(list));
  const rules: HangmanOptions = list
    ? { misses, playOn, canStop, ...(!isByLevel && { length }) }
    : {};
  const create = (): HangmanGame => createHangman({ level, language, ...source, ...rules });
  const session = useKeptGame(HANGMAN, {
    create,
    save: saveHangman,
    load: (save) => loadHangman(save, source),
    onEnd: recordScore,
  });

  // A match that has not begun follows the choices of level, language, list and rules. One in play never does.
  const isWaiting = useGameState(session.game, (state) => state.wordNumber === 0);
  const prepare = useEffectEvent(() => session.begin(create()));
  useEffect(
    () => (isWaiting ? prepare() : undefined),
    [isWaiting, level, language, list, misses, length, playOn, canStop],
  );
  return session;
}
