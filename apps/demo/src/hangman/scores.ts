import { formatScores, type Score } from '@minado/core/hangman';
import * as v from 'valibot';
import { WORD_GAME_LEVELS } from '../shell/settings.js';
import { timestamp } from '../storage/schemas.js';
import { newId, storedList } from '../storage/storedList.js';

/** A score that cannot be written would spoil the export of all the others. */
function canExport(score: Score): boolean {
  try {
    formatScores([{ ...score, player: score.player || 'Anonymous' }]);
    return true;
  } catch {
    return false;
  }
}

const schema = v.pipe(
  v.object({
    id: v.string(),
    level: v.picklist(WORD_GAME_LEVELS),
    /** Empty until the player gives a name. */
    player: v.string(),
    words: v.array(v.string()),
    points: v.pipe(v.number(), v.safeInteger()),
    /** Null for a score from a file, which has no dates. */
    playedAt: v.nullable(timestamp),
    ticketId: v.optional(v.string()),
  }),
  v.check((score) => canExport(score)),
);

export type StoredScore = v.InferOutput<typeof schema>;

/** A match is stored without a name when it ends, and can then be signed once. */
export const hangmanScores = storedList<StoredScore>(
  'hangman-scores',
  1,
  schema,
  (existing, score) => existing.player === '' && score.player !== '',
);

/** The names under which unsigned matches have been exported. */
const ANONYMOUS = ['Anonymous', 'Anônimo'];

/**
 * Adds the scores that the table lacks, and returns how many. Equal lines are separate matches, so
 * they are counted: importing a file twice, or one's own export, adds nothing.
 */
export async function importScores(scores: readonly Score[]): Promise<number> {
  const keyOf = ({ level, words, points }: Score): string => JSON.stringify([level, words, points]);
  const unmatched = new Map<string, StoredScore[]>();
  for (const score of await hangmanScores.load()) {
    const key = keyOf(score);
    if (!unmatched.get(key)?.push(score)) unmatched.set(key, [score]);
  }
  const findTwin = (score: Score, isTwin: (stored: StoredScore) => boolean): boolean => {
    const candidates = unmatched.get(keyOf(score)) ?? [];
    const place = candidates.findIndex(isTwin);
    return place >= 0 && candidates.splice(place, 1).length > 0;
  };
  const nameOf = ({ player }: Score): string => (ANONYMOUS.includes(player) ? '' : player);
  const fresh = scores
    .filter((score) => !findTwin(score, (stored) => nameOf(stored) === nameOf(score)))
    // A match that was played here may have been signed since it was exported.
    .filter((score) => nameOf(score) || !findTwin(score, ({ playedAt }) => playedAt !== null));
  const added = await hangmanScores.add(
    fresh.map((score) => ({ ...score, words: [...score.words], id: newId(), playedAt: null })),
  );
  return added.length;
}
