import { measureGame, playReplay, type Replay, saveReplay } from '@minado/core/replay';
import { type BestTime, bestTimes } from './bestTimes.js';
import { history, type PlayedGame, replays, seenBoards } from './history.js';

export type Entry = Omit<PlayedGame, 'milliseconds' | 'bbbv' | 'solvedBbbv' | 'clicks'>;

/**
 * Enters a game in the history, with its `replay` if it is over. Returns its time if that is a new
 * best, which is stored at once, so that it outlives a tab closed before the name is given.
 */
export async function storeGame(
  entry: Entry,
  replay: Replay | null,
  player: string,
): Promise<BestTime | undefined> {
  const { id, category, result } = entry;
  const save = replay && saveReplay(replay);
  const metrics = replay && measureGame(playReplay(replay));
  const { elapsed: milliseconds = 0, bbbv = 0, solvedBbbv = 0, clicks = 0 } = metrics ?? {};
  const own = { ...entry, milliseconds, bbbv, solvedBbbv, clicks };
  if (save && replay?.pointer)
    import('../replay/recordings.js').then(
      ({ keepRecording }) => keepRecording(save, replay),
      console.error,
    );

  const entered = await history.get(id);
  const { playedAt } = entered ?? own;
  // A replay of the daily board can be watched after its try has begun.
  const isEnding = replay && (!entered || entered.result === 'unfinished');
  const isSeen = category === 'daily' && isEnding && (await seenBoards.get(replay.layout.join('')));
  const unfair = own.unfair ?? entered?.unfair ?? (isSeen ? 'seen' : undefined);
  // The replay goes first, since a page can close between any two of these writes.
  if (save && isEnding) await replays.add([{ id, save }]);
  const [isFirst] = await history.add([{ ...own, playedAt, unfair }]);
  const isRepeat = entered?.result === result && entered.milliseconds === milliseconds;
  if (!(isFirst || isRepeat)) return;
  if (result !== 'won' || unfair || category === 'daily' || category === 'custom') return;
  return (await bestTimes.add([{ id: category, milliseconds, playedAt, player }]))[0];
}
