// A room's opening, and the start and the end of each round.
import { randomBytes, randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { MemberRow, RoomRow } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { Progress } from '../roomProtocol.js';
import { digest } from '../secrets.js';
import { createGameFor } from './games.js';
import { dealFor, planOf } from './plans.js';
import { placesOf, progressOf } from './progress.js';
import { removeGames } from './removal.js';
import {
  DAY,
  findRoom,
  gameIdOf,
  isPresent,
  membersOf,
  type Plan,
  type Room,
  type RoomServices,
} from './room.js';

/** With none that could be misread from a projector. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 6;
const KEY_BYTES = 16;
const COUNTDOWN_MS = 4000;
/** How long a teacher has to fetch the results once a class has closed. */
const RESULTS_LAST_MS = 7 * DAY;
const POINTS_BY_PLACE = [0, 3, 2, 1];

type Times = Pick<RoomRow, 'starts_at' | 'ends_at' | 'expires_at'>;

function timesOf({ mode, options }: Plan, now: number): Times {
  const starts_at = mode === 'race' ? now + COUNTDOWN_MS : now;
  const length = { race: 60_000 * options.minutes, together: DAY, class: DAY * options.days }[mode];
  const ends_at = starts_at + length;
  return { starts_at, ends_at, expires_at: ends_at + (mode === 'class' ? RESULTS_LAST_MS : DAY) };
}

export async function openRoom(
  { database, config, now }: RoomServices,
  request: unknown,
): Promise<{ code: string; key: string }> {
  const plan = planOf(request);
  const key = randomBytes(KEY_BYTES).toString('hex');
  // A class has no lobby.
  const round =
    plan.mode === 'class'
      ? { round: 1, deal: JSON.stringify(dealFor(plan)), ...timesOf(plan, now()) }
      : { round: 0, deal: '', starts_at: 0, ends_at: 0, expires_at: now() + DAY };
  const row = {
    ...round,
    owner: digest(key),
    plan: JSON.stringify(plan),
    is_over: 0,
    is_locked: 0,
    shows_results: 0,
  };

  return database.exclusively(async (db) => {
    const rooms = db.selectFrom('rooms').select(sql<number>`count(*)`.as('count'));
    const { count } = await rooms.where('expires_at', '>', now()).executeTakeFirstOrThrow();
    if (count >= config.maxRooms)
      throw new ApiError(
        'too-many-rooms',
        `This server has all the ${config.maxRooms} rooms that it may.`,
      );
    for (;;) {
      const code = Array.from(
        { length: CODE_LENGTH },
        () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
      ).join('');
      if ((await rooms.where('code', '=', code).executeTakeFirstOrThrow()).count > 0) continue;
      await db
        .insertInto('rooms')
        .values({ ...row, code })
        .execute();
      return { code, key };
    }
  });
}

/** Starts the first round, or a rematch. While one is on, it does nothing, so a double tap is safe. */
export async function startRound(services: RoomServices, before: Room): Promise<void> {
  const { database, pushes, now } = services;
  const { code, mode } = before;
  if (mode === 'class' || (before.round > 0 && !before.is_over)) return;
  const deal = JSON.stringify(dealFor(before));
  const room = await database.exclusively(async (db) => {
    if ((await findRoom(db, code, now())).round !== before.round) return undefined;
    const count = (await membersOf(db, code)).filter(isPresent).length;
    if (mode === 'race' && count < 2)
      throw new ApiError('too-few-players', 'A race needs two players.');
    const next = { round: before.round + 1, deal, is_over: 0, ...timesOf(before, now()) };
    await db.updateTable('rooms').set(next).where('code', '=', code).execute();
    await db
      .updateTable('room_members')
      .set({ round: next.round, result: null })
      .where('code', '=', code)
      .execute();
    return { ...before, ...next };
  });
  if (!room) return;
  if (mode === 'together') await createGameFor(services, room, 0);
  pushes.tell(code, 'all', 'room');
  await removeGames(services, before);
}

const playersOf = (room: Room, members: readonly MemberRow[]): MemberRow[] =>
  members.filter((member) => isPresent(member) && member.round === room.round && room.round > 0);

export const resultOf = ({ result }: MemberRow): Progress | undefined =>
  result ? JSON.parse(result) : undefined;

/** Cuts the round's games short, shows their secret, and gives a race's points once. */
export async function endRound(services: RoomServices, room: Room): Promise<void> {
  const { database, referee, pushes, now } = services;
  const { code, round, mode } = room;
  if (round === 0 || room.is_over) return;
  const members = await database.exclusively(async (db) => {
    // First, so that nobody joins or sits down meanwhile.
    await db
      .updateTable('rooms')
      .set({ ends_at: Math.min(now(), room.ends_at) })
      .where((where) => where.and({ code, round, is_over: 0 }))
      .execute();
    return membersOf(db, code);
  });
  const players = playersOf(room, members);
  const ids = new Set([{ seat: 0 }, ...players].map(({ seat }) => gameIdOf(room, seat)));
  await Promise.all([...ids].map(referee.end));
  // From the games themselves, since a process may have died before it stored a result.
  const standings = await Promise.all(
    players.map(({ seat }) => referee.inspect(gameIdOf(room, seat))),
  );
  const places =
    mode === 'race'
      ? placesOf(
          room.game,
          standings.map((each) => each && progressOf(each)),
        )
      : [];

  await database.exclusively(async (db) => {
    const ending = db.updateTable('rooms').set({ is_over: 1 });
    const { numUpdatedRows } = await ending
      .where((where) => where.and({ code, round, is_over: 0 }))
      .executeTakeFirst();
    for (const [index, { seat, score }] of numUpdatedRows ? players.entries() : []) {
      const points = POINTS_BY_PLACE[places[index] ?? 0];
      if (points)
        await db
          .updateTable('room_members')
          .set({ score: score + points })
          .where((where) => where.and({ code, seat }))
          .execute();
    }
  });
  pushes.tell(code, 'all', 'room');
}
