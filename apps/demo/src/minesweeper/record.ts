import type { Game } from '@minado/core';
import { measureGame, replayOf, saveGame, saveReplay } from '@minado/core/replay';
import type { Session } from '@minado/react';
import { sendResult } from '../tickets/outbox.js';
import { metaOf } from '../tickets/tickets.js';
import { type BestTime, bestTimes } from './bestTimes.js';
import { isRanked } from './game.js';
import { type BoardNote, dailyId, history, type PlayedGame, replays } from './history.js';

export type Identity = Pick<Session<Game, BoardNote>, 'id' | 'note'>;

/** Only a day's first try is unassisted from its start. */
export function entryIdOf(game: Game, { id, note }: Identity): string {
  return note?.day && !replayOf(game).assisted ? dailyId(note.day) : id;
}

function entryOf(game: Game, identity: Identity): PlayedGame {
  const { note } = identity;
  const { status, level, assisted } = game.getState();
  const { noGuess, ticketId } = metaOf(game);
  const isOver = status === 'won' || status === 'lost';
  const { elapsed = 0, bbbv = 0, solvedBbbv = 0, clicks = 0 } = isOver ? measureGame(game) : {};
  const category = level !== 'custom' && noGuess ? (`${level}-no-guess` as const) : level;
  const day = note?.day;
  return {
    id: entryIdOf(game, identity),
    playedAt: Date.now(),
    category: day ? 'daily' : category,
    result: isOver ? status : 'unfinished',
    unfair: note?.isGiven ? 'seen' : assisted ? 'assisted' : undefined,
    milliseconds: elapsed,
    ...{ bbbv, solvedBbbv, clicks, day, ticketId },
  };
}

/**
 * Enters a game in the history as it stands. Returns its time if that is a new best, which is
 * stored at once, so that it outlives a tab closed before the name is given.
 */
export async function recordGame(game: Game, identity: Identity): Promise<BestTime | undefined> {
  const own = entryOf(game, identity);
  const { id, category, result, milliseconds } = own;
  const save = result === 'unfinished' ? null : saveReplay(replayOf(game));
  if (save && isRanked(game)) sendResult(game, saveGame(game));

  const replay = save ? replayOf(game) : undefined;
  if (save && replay?.pointer)
    import('../replay/recordings.js').then(
      ({ keepRecording }) => keepRecording(save, replay),
      console.error,
    );

  const entered = await history.get(id);
  const { playedAt } = entered ?? own;
  const unfair = own.unfair ?? entered?.unfair;
  // The replay goes first, since a page can close between any two of these writes.
  if (save && (!entered || entered.result === 'unfinished')) await replays.add([{ id, save }]);
  const [isFirst] = await history.add([{ ...own, playedAt, unfair }]);
  const isRepeat = entered?.result === result && entered.milliseconds === milliseconds;
  if (!(isFirst || isRepeat)) return;
  if (result !== 'won' || unfair || category === 'daily' || category === 'custom') return;
  return (await bestTimes.add([{ id: category, milliseconds, playedAt, player: '' }]))[0];
}
