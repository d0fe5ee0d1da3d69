import type { BoardView, Game } from '@minado/core';
import { replayOf } from '@minado/core/replay';
import type { Session } from '@minado/react';
import { useSettings } from '../shell/settings.js';
import type { BestTime } from './bestTimes.js';
import { type BoardNote, dailyId } from './daily.js';
import type { Entry } from './storeGame.js';

export type Identity = Pick<Session<Game, BoardNote>, 'id' | 'note'>;

/** Only a day's first try is unassisted from its start. */
export function entryIdOf(game: Game, { id, note }: Identity): string {
  return note?.day && !replayOf(game).assisted ? dailyId(note.day) : id;
}

function entryOf(game: BoardView & Partial<Game>, identity: Identity): Entry {
  const { note } = identity;
  const { status, level, assisted } = game.getState();
  // A ranked game in play has no meta, and was dealt by the settings.
  const { noGuess } =
    ((game.meta ? game.meta() : useSettings.getState()) as { noGuess?: boolean } | undefined) ?? {};
  const isOver = status === 'won' || status === 'lost';
  const category = level !== 'custom' && noGuess ? (`${level}-no-guess` as const) : level;
  const day = note?.day;
  return {
    id: entryIdOf(game as Game, identity),
    playedAt: Date.now(),
    category: day ? 'daily' : category,
    result: isOver ? status : 'unfinished',
    unfair: note?.isGiven ? 'seen' : assisted ? 'assisted' : undefined,
    day,
    ticketId: identity.id.startsWith('ranked-') ? identity.id : undefined,
  };
}

/** Takes a game down as it stands, and then has it stored by code that loads at a game's first click. */
export async function recordGame(
  game: BoardView,
  identity: Identity,
  player = '',
): Promise<BestTime | undefined> {
  const entry = entryOf(game, identity);
  const replay = entry.result === 'unfinished' ? null : replayOf(game as Game);
  return (await import('./storeGame.js')).storeGame(entry, replay, player);
}
