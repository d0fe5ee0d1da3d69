import type { Game } from '@minado/core';
import { replayOf, saveGame } from '@minado/core/replay';
import type { Session } from '@minado/react';
import { sendResult } from '../tickets/outbox.js';
import { metaOf } from '../tickets/tickets.js';
import type { BestTime } from './bestTimes.js';
import { isRanked } from './game.js';
import { type BoardNote, dailyId } from './history.js';
import type { Entry } from './storeGame.js';

export type Identity = Pick<Session<Game, BoardNote>, 'id' | 'note'>;

/** Only a day's first try is unassisted from its start. */
export function entryIdOf(game: Game, { id, note }: Identity): string {
  return note?.day && !replayOf(game).assisted ? dailyId(note.day) : id;
}

function entryOf(game: Game, identity: Identity): Entry {
  const { note } = identity;
  const { status, level, assisted } = game.getState();
  const { noGuess, ticketId } = metaOf(game);
  const isOver = status === 'won' || status === 'lost';
  const category = level !== 'custom' && noGuess ? (`${level}-no-guess` as const) : level;
  const day = note?.day;
  return {
    id: entryIdOf(game, identity),
    playedAt: Date.now(),
    category: day ? 'daily' : category,
    result: isOver ? status : 'unfinished',
    unfair: note?.isGiven ? 'seen' : assisted ? 'assisted' : undefined,
    day,
    ticketId,
  };
}

/** Takes a game down as it stands, and then has it stored by code that loads at a game's first click. */
export async function recordGame(game: Game, identity: Identity): Promise<BestTime | undefined> {
  const entry = entryOf(game, identity);
  const replay = entry.result === 'unfinished' ? null : replayOf(game);
  if (replay && isRanked(game)) sendResult(game, saveGame(game));
  return (await import('./storeGame.js')).storeGame(entry, replay);
}
