// Finds a room, and who is asking about it.
import type { Referee } from '@minado/core/referee';
import type { MemberRow, Queries, RoomRow } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { GameName } from '../protocol.js';
import type { Mode, RoomOptions, ServerEvents } from '../roomProtocol.js';
import type { Services } from '../services.js';

/** Who is told of something: everyone, those who may see progress, or one seat. */
export type Audience = 'all' | 'watchers' | number;

export interface Announcer {
  tell<Event extends keyof ServerEvents>(
    code: string,
    audience: Audience,
    event: Event,
    ...details: Parameters<ServerEvents[Event]>
  ): void;
  disconnect(code: string, audience: Audience): void;
}

export interface RoomServices extends Services {
  referee: Referee;
  pushes: Announcer;
}

export interface Plan {
  version: 1;
  game: GameName;
  mode: Mode;
  options: RoomOptions;
}

export type Room = RoomRow & Plan;

/** The hashes of what a browser holds. Either may be the owner's key. */
export interface Keys {
  key?: string | undefined;
  ownerKey?: string | undefined;
}

export interface Visit {
  room: Room;
  isOwner: boolean;
  member: MemberRow | undefined;
}

export const DAY = 86_400_000;

/** On a shared board, everyone has the same game. */
export function gameIdOf({ code, round, mode }: Room, seat: number): string {
  return `${code}-${round}-${mode === 'together' ? 0 : seat}`;
}

export async function findRoom(db: Queries, typed: string, now: number): Promise<Room> {
  const code = typed.toUpperCase();
  const row = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  if (!row) throw new ApiError('unknown-room', 'No room has this code.');
  if (row.expires_at <= now || row.plan === '')
    throw new ApiError('room-expired', 'This room has expired.');
  return { ...row, ...(JSON.parse(row.plan) as Plan) };
}

export function membersOf(db: Queries, code: string): Promise<MemberRow[]> {
  return db
    .selectFrom('room_members')
    .selectAll()
    .where('code', '=', code)
    .orderBy('seat')
    .execute();
}

export const isPresent = ({ name }: MemberRow): boolean => name !== '';

export function visit(
  { database, now }: Services,
  code: string,
  { key, ownerKey }: Keys,
): Promise<Visit> {
  return database.run(async (db) => {
    const room = await findRoom(db, code, now());
    const isOwner = room.owner === key || room.owner === ownerKey;
    const own = db.selectFrom('room_members').selectAll().where('code', '=', room.code);
    const member = key ? await own.where('holder', '=', key).executeTakeFirst() : undefined;
    if (!member || isPresent(member)) return { room, isOwner, member };
    if (isOwner) return { room, isOwner, member: undefined };
    throw new ApiError('removed', 'The owner has removed you from this room.');
  });
}

/** Pupils are not told of each other. */
export const audienceOf = ({ mode }: Pick<Room, 'mode'>): Audience =>
  mode === 'class' ? 'watchers' : 'all';
