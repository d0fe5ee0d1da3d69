// What each visitor may see of a room.
import type { MemberRow } from '../database/tables.js';
import type { Member, Progress, RoomAnswer } from '../roomProtocol.js';
import { placesOf, progressOf } from './progress.js';
import {
  findRoom,
  gameIdOf,
  isPresent,
  membersOf,
  type Room,
  type RoomServices,
  type Visit,
} from './room.js';
import { endRound, resultOf } from './rounds.js';

type Sight = Pick<RoomAnswer, 'members' | 'outcome'>;

const memberOf = (room: Room, { seat, name, score, round }: MemberRow): Member => ({
  ...{ seat, name, score },
  isPlaying: round === room.round,
});

/** A match of Hangman has no words until it is started. */
const ifBegun = (progress: Progress | undefined): Progress | undefined =>
  progress?.total ? progress : undefined;

async function readProgress(
  { referee }: RoomServices,
  room: Room,
  member: MemberRow,
): Promise<Progress | undefined> {
  if (member.result || room.round === 0 || member.round !== room.round)
    return ifBegun(resultOf(member));
  const standing = await referee.inspect(gameIdOf(room, member.seat));
  return ifBegun(standing && progressOf(standing));
}

async function seeRace(
  services: RoomServices,
  room: Room,
  rows: readonly MemberRow[],
): Promise<Sight> {
  const hasBegun = services.now() >= room.starts_at;
  const progress = await Promise.all(
    rows.map((row) => (hasBegun ? readProgress(services, room, row) : undefined)),
  );
  const places = room.is_over ? placesOf(room.game, progress) : [];
  const members = rows.map((row, index) => {
    const own = progress[index];
    const shown = own && {
      ...own,
      missed: undefined,
      record: room.is_over ? own.record : undefined,
    };
    return { ...memberOf(room, row), progress: shown, place: places[index] };
  });
  return { members };
}

async function seeBoard(
  { referee }: RoomServices,
  room: Room,
  rows: readonly MemberRow[],
): Promise<Sight> {
  const standing = room.round > 0 ? await referee.inspect(gameIdOf(room, 0)) : undefined;
  const members = rows.map((row) => ({
    ...memberOf(room, row),
    share: standing?.shares[row.seat],
  }));
  const outcome = standing && progressOf(standing);
  return { members, outcome: outcome?.status === 'playing' ? undefined : outcome };
}

async function seeClass(
  services: RoomServices,
  { room, isOwner }: Visit,
  rows: readonly MemberRow[],
): Promise<Sight> {
  const members = rows.map(async (row) => {
    const progress = isOwner ? await readProgress(services, room, row) : ifBegun(resultOf(row));
    return {
      ...memberOf(room, row),
      progress: progress && (isOwner ? progress : { ...progress, missed: undefined }),
    };
  });
  return { members: await Promise.all(members) };
}

async function rowsFor(
  { database }: RoomServices,
  { room, isOwner, member }: Visit,
): Promise<MemberRow[]> {
  if (!isOwner && !member) return [];
  if (!isOwner && member && room.mode === 'class' && !room.shows_results) return [member];
  return (await database.run((db) => membersOf(db, room.code))).filter(isPresent);
}

function see(services: RoomServices, visit: Visit, rows: readonly MemberRow[]): Promise<Sight> {
  const { room } = visit;
  if (room.mode === 'class') return seeClass(services, visit, rows);
  return (room.mode === 'race' ? seeRace : seeBoard)(services, room, rows);
}

function hasRunItsCourse(
  { room, isOwner, member }: Visit,
  { members, outcome }: Sight,
  now: number,
): boolean {
  if (room.round === 0 || room.is_over) return false;
  if (now >= room.ends_at || outcome) return true;
  // A visitor from outside is shown no players.
  const isInside = isOwner || member !== undefined;
  const racers = members.filter(({ isPlaying }) => isPlaying);
  const isDone = ({ progress }: Member): boolean =>
    progress !== undefined && progress.status !== 'playing';
  return room.mode === 'race' && isInside && racers.every(isDone);
}

/** Whoever first sees that a round is over ends it, so no process has to stay alive for that. */
export async function answerFor(services: RoomServices, visit: Visit): Promise<RoomAnswer> {
  const { room, isOwner, member } = visit;
  const rows = await rowsFor(services, visit);
  const sight = await see(services, visit, rows);
  const now = services.now();
  if (hasRunItsCourse(visit, sight, now)) {
    await endRound(services, room);
    const ended = await services.database.run((db) => findRoom(db, room.code, now));
    return answerFor(services, { ...visit, room: ended });
  }
  const { code, game, mode, round } = room;
  const { words, ...options } = room.options;
  return {
    ...{ code, game, mode, options, round, now, isOwner, seat: member?.seat, ...sight },
    phase: round === 0 ? 'lobby' : room.is_over ? 'over' : 'playing',
    ...{ startsAt: room.starts_at, endsAt: room.ends_at, expiresAt: room.expires_at },
    ...{ isLocked: room.is_locked === 1, showsResults: room.shows_results === 1 },
  };
}
