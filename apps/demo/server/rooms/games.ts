// What the referee asks of a room, and tells it.
import type { Seat, Setup, Standing } from '@minado/core/referee';
import * as v from 'valibot';
import { ApiError } from '../errors.js';
import { parseRequest } from '../requests.js';
import type { Mode } from '../roomProtocol.js';
import { keySchema } from '../secrets.js';
import { progressOf } from './progress.js';
import { audienceOf, gameIdOf, type Room, type RoomServices, visit } from './room.js';

/** What the referee keeps with a room's game. */
export interface InRoom {
  room: string;
  mode: Mode;
  round: number;
  seat: number;
}

const FREEZE_MS = 5000;
const ROOM_IS_GONE = ['unknown-room', 'room-expired'];

const dataSchema = v.object({ room: v.string(), key: keySchema });

export const isInRoom = (standing: Standing<object>): standing is Standing<InRoom> =>
  'room' in standing.meta;

/** Any process may do this, and doing it again changes nothing. */
export function createGameFor(
  { referee }: RoomServices,
  room: Room,
  seat: number,
): Promise<string> {
  const { code, mode, round, options } = room;
  const terms = {
    race: { startsAt: room.starts_at, freeze: FREEZE_MS, keepsSecret: true },
    together: {},
    class: { keepsSecret: !options.showsAnswers },
  }[mode];
  const meta: InRoom = { room: code, mode, round, seat };
  const setup = { ...(JSON.parse(room.deal) as Setup), ...terms, meta, endsAt: room.ends_at };
  return referee.create(setup, gameIdOf(room, seat));
}

/**
 * Whatever ends or deletes a round's games writes that in the room first. So a game that came too
 * late for it finds out here.
 */
async function catchUpWithRoom(
  services: RoomServices,
  before: Room,
  seat: number,
  key: string,
): Promise<void> {
  const { referee, now } = services;
  const id = gameIdOf(before, seat);
  const { room } = await visit(services, before.code, { key }).catch(async (error: ApiError) => {
    const isOwnGame = error.code === 'removed' && before.mode !== 'together';
    if (isOwnGame || ROOM_IS_GONE.includes(error.code)) await referee.remove(id);
    throw error;
  });
  if (room.round !== before.round) await referee.remove(id);
  else if (room.ends_at < before.ends_at || room.ends_at <= now()) await referee.end(id);
}

export async function beginInRoom(
  services: RoomServices,
  data: unknown,
  meter: (player: string | undefined) => Promise<void>,
): Promise<Seat> {
  const { room: code, key } = parseRequest(dataSchema, data);
  const { room, member } = await visit(services, code, { key }).catch(async (error) => {
    await meter(undefined);
    throw error;
  });
  await meter(member && key);
  if (!member || room.round === 0 || member.round !== room.round)
    throw new ApiError('not-playing', 'You are not playing in this round.');
  if (!room.is_over) {
    await createGameFor(services, room, member.seat);
    await catchUpWithRoom(services, room, member.seat, key);
  }
  return { join: gameIdOf(room, member.seat), player: `${member.seat}` };
}

export function noteChange(
  { pushes }: RoomServices,
  standing: Standing<InRoom>,
  news: object,
): void {
  const { room, mode, round, seat } = standing.meta;
  const progress = { ...progressOf(standing), ...(mode !== 'class' && { missed: undefined }) };
  if (mode === 'together') pushes.tell(room, 'all', 'news', news);
  else pushes.tell(room, 'watchers', 'progress', round, seat, progress);
}

/** The result is the cue for the player's page to ask about the room again. */
export async function noteEnding(
  { database, pushes }: RoomServices,
  standing: Standing<InRoom>,
): Promise<{ isNoted: true }> {
  const { room: code, mode, round, seat } = standing.meta;
  const hasReplay = mode === 'race' && standing.game === 'minesweeper';
  const result = JSON.stringify({
    ...progressOf(standing),
    record: hasReplay ? standing.save() : undefined,
  });
  if (mode !== 'together')
    await database.run((db) =>
      db
        .updateTable('room_members')
        .set({ result })
        .where((where) => where.and({ code, round, seat }))
        .execute(),
    );
  pushes.tell(code, audienceOf({ mode }), 'room');
  return { isNoted: true };
}
