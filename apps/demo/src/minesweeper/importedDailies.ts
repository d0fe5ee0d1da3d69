import type { Identified, StoredList } from '../storage/storedList.js';
import { dailyId, dayOf } from './daily.js';
import { history, type PlayedGame, replays } from './history.js';

type Additions = Map<StoredList<Identified>, readonly Identified[]>;

const asRetry = (game: PlayedGame): PlayedGame => ({ ...game, unfair: game.unfair ?? 'assisted' });

/**
 * Two browsers give their first tries at a daily board the same id. The file's gets another, with its
 * replay, and whichever came later counts as a retry.
 */
export async function keepBothTries(additions: Additions): Promise<void> {
  const games = (additions.get(history) ?? []) as readonly PlayedGame[];
  const tryOf = (game: PlayedGame): string => `${dayOf(game)} ${game.playedAt}`;
  const own = (await history.load()).filter(({ category }) => category === 'daily');
  const idsOfTries = new Map(own.map((game) => [tryOf(game), game.id]));
  const newIds = new Map<string, string>();
  const overtaken: PlayedGame[] = [];

  const renamed = games.map((game): PlayedGame => {
    if (game.category !== 'daily') return game;
    const day = dayOf(game);
    const knownId = idsOfTries.get(tryOf(game));
    const rival = knownId ? undefined : own.find(({ id }) => id === game.id && id === dailyId(day));
    const id = knownId ?? (rival ? `try-${day}-${game.playedAt}` : game.id);
    if (id !== game.id) newIds.set(game.id, id);
    const moved = id === game.id ? game : { ...game, id, day };
    if (rival && rival.playedAt < game.playedAt) return asRetry(moved);
    if (rival) overtaken.push(asRetry(rival));
    return moved;
  });
  if (newIds.size === 0) return;
  // These are this browser's own, so they are not counted among the file's games.
  await history.add(overtaken);
  additions.set(history, renamed);
  const saves = additions.get(replays) ?? [];
  additions.set(
    replays,
    saves.map((replay) => ({ ...replay, id: newIds.get(replay.id) ?? replay.id })),
  );
}
