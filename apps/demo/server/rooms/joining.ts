import { likenessOf, skeletonOf } from '../database/likeness.js';
import { ApiError } from '../errors.js';
import { nameOf } from '../requests.js';
import { MOST_PLAYERS } from '../roomProtocol.js';
import {
  audienceOf,
  findRoom,
  isPresent,
  membersOf,
  type Room,
  type RoomServices,
} from './room.js';

/** Removed players keep their seats, so that their keys stay refused. */
const SEATS_PER_PLAYER = 4;

const ANIMALS = {
  en: 'Otter Heron Lynx Panda Koala Falcon Dolphin Badger Toucan Gecko Bison'.split(' '),
  pt: 'Lontra Garça Lince Panda Coala Falcão Golfinho Tatu Tucano Arara Onça'.split(' '),
};

function madeUpName({ options }: Room, seat: number): string {
  const animals = options.language.startsWith('pt') ? ANIMALS.pt : ANIMALS.en;
  return `${animals[seat % animals.length]} ${seat}`;
}

/** Gives a key a seat, unless it has one. */
export async function join(
  { database, pushes, now }: RoomServices,
  { code, options, mode }: Room,
  holder: string,
  typed: string | undefined,
): Promise<void> {
  const chosen = options.madeUpNames ? undefined : nameOf(typed ?? '');
  await database.exclusively(async (db) => {
    const room = await findRoom(db, code, now());
    const members = await membersOf(db, code);
    if (members.some((member) => member.holder === holder)) return;
    const [present, most] = [members.filter(isPresent), MOST_PLAYERS[mode]];
    if (room.is_locked) throw new ApiError('room-locked', 'The owner has locked this room.');
    if (mode === 'class' && (room.is_over || now() >= room.ends_at))
      throw new ApiError('room-closed', 'This class has closed.');
    if (present.length >= most || members.length >= SEATS_PER_PLAYER * most)
      throw new ApiError('room-full', `This room is full. It holds ${most} players.`);

    const seat = members.length + 1;
    const name = chosen ?? madeUpName(room, seat);
    const looks = [likenessOf, skeletonOf].map((lookOf) => [lookOf, lookOf(name)] as const);
    if (
      chosen &&
      present.some((other) => looks.some(([lookOf, look]) => lookOf(other.name) === look))
    )
      throw new ApiError('name-taken', 'Somebody in this room has that name.');
    // A latecomer to a race watches it.
    const round = mode === 'race' ? 0 : room.round;
    await db
      .insertInto('room_members')
      .values({ code, seat, holder, name, round, score: 0 })
      .execute();
  });
  pushes.tell(code, audienceOf({ mode }), 'room');
}
