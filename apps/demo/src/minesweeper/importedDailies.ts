import type { Identified, StoredList } from '../storage/storedList.js';
import { dailyId, dayOf } from './daily.js';
import { history, type PlayedGame, replays } from './history.js';

type Additions = Map<StoredList<Identified>, readonly Identified[]>;

/**
 * Two browsers give their first tries at a daily board the same id. This browser's goes on counting,
 * and the file's is added as a retry, with its replay.
 */
export async function keepBothTries(additions: Additions): Promise<void> {
  const games = (additions.get(history) ?? []) as readonly PlayedGame[];
  const tryOf = (game: PlayedGame): string => `${dayOf(game)} ${game.playedAt}`;
  const own = (await history.load()).filter(({ category }) => category === 'daily');
  const takenIds = new Set(own.map(({ id }) => id));
  const idsOfTries = new Map(own.map((game) => [tryOf(game), game.id]));
  const newIds = new Map<string, string>();

  const renamed = games.map((game): PlayedGame => {
    if (game.category !== 'daily') return game;
    const day = dayOf(game);
    const isRival = game.id === dailyId(day) && takenIds.has(game.id);
    const id = idsOfTries.get(tryOf(game)) ?? (isRival ? `retry-${day}-${game.playedAt}` : game.id);
    if (id === game.id) return game;
    newIds.set(game.id, id);
    // A try that comes home again keeps what it is here.
    const unfair = id === dailyId(day) ? own.find((each) => each.id === id)?.unfair : 'assisted';
    return { ...game, id, day, unfair };
  });
  if (newIds.size === 0) return;
  additions.set(history, renamed);
  const saves = additions.get(replays) ?? [];
  additions.set(
    replays,
    saves.map((replay) => ({ ...replay, id: newIds.get(replay.id) ?? replay.id })),
  );
}
