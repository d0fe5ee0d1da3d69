import type { Standing } from '@minado/core/referee';
import type { Queries, Result } from '../database/tables.js';
import type { HeldBack, ResultAnswer } from '../protocol.js';
import type { Services } from '../services.js';
import type { Ranked } from './dealing.js';
import { leastTimeFor, MOST_MATCHES_A_MINUTE } from './limits.js';
import { isScore, LISTS } from './lists.js';
import { isBlocked } from './names.js';
import { rankOf, updateStandings } from './standings.js';

type Ending = Ranked & Pick<Result, 'won' | 'score' | 'record' | 'finished_at'>;

const MINUTE = 60_000;

function scoreOf({ game, state, elapsed }: Standing): number {
  if (game === 'minesweeper') return elapsed;
  return game === 'hangman' ? state.points : state.turns.length;
}

/** Mastermind is ranked by its number of wins, so matches that each look human can add up to what is not. */
async function isInTooFastRun(
  db: Queries,
  { game, level, player, won, finished_at }: Ending,
): Promise<boolean> {
  if (game !== 'mastermind' || !won) return false;
  const others = await db
    .selectFrom('results')
    .select('id')
    .where((where) => where.and({ player, game, level }))
    .where('finished_at', '>', finished_at - MINUTE)
    .limit(MOST_MATCHES_A_MINUTE)
    .execute();
  return others.length === MOST_MATCHES_A_MINUTE;
}

async function doubtOf(db: Queries, ending: Ending, isHasty: boolean): Promise<HeldBack | null> {
  if (isHasty || (await isInTooFastRun(db, ending))) return 'too-fast';
  return (await isBlocked(db, ending.player)) ? 'blocked-name' : null;
}

/** Enters a game under its name. Called again for the same game, it changes nothing. */
export async function recordResult(
  { database }: Services,
  standing: Standing<Ranked>,
): Promise<ResultAnswer> {
  const { id: ticket, meta, state, elapsed, movedAt } = standing;
  const [won, score, record] = [Number(state.status === 'won'), scoreOf(standing), standing.save()];
  const ending = { ...meta, won, score, record, finished_at: movedAt };
  // A loss is never too fast, or hurrying would keep it from counting.
  const isHasty = isScore(ending) && elapsed < leastTimeFor(ending);

  const { id, held_back } = await database.exclusively(async (db) => {
    const stored = db
      .selectFrom('results')
      .select(['id', 'held_back'])
      .where('ticket', '=', ticket);
    const earlier = await stored.executeTakeFirst();
    if (earlier) return earlier;
    await db
      .insertInto('results')
      .values({
        ...{ ...ending, ticket, published_at: movedAt, reviewed: 1, removed: 0 },
        held_back: await doubtOf(db, ending, isHasty),
        // Nobody is ever shown such a loss.
        record: meta.game === 'minesweeper' && !won ? '' : record,
      })
      .execute();
    await updateStandings(db, ending);
    return stored.executeTakeFirstOrThrow();
  });

  const { game, level, player } = meta;
  const isListed = isScore(ending) && !held_back;
  const rank =
    isListed && (await database.run((db) => rankOf(db, { game, level, period: 'all' }, player)));
  return {
    ...{
      id,
      gameId: ticket,
      game,
      level,
      player,
      record,
      result: won ? 'won' : 'lost',
      [LISTS[game].score]: score,
    },
    ...(rank && { rank }),
    ...(held_back && { heldBack: held_back }),
  };
}
