import { DAY, gameIdOf, membersOf, type Plan, type Room, type RoomServices } from './room.js';

/** For this long, a code is known to have expired. */
const REMEMBERED_MS = 30 * DAY;
const ROOMS_AT_A_TIME = 200;

export async function removeGames({ database, referee }: RoomServices, room: Room): Promise<void> {
  const members = await database.run((db) => membersOf(db, room.code));
  for (const id of new Set([{ seat: 0 }, ...members].map(({ seat }) => gameIdOf(room, seat))))
    await referee.remove(id);
}

/** Deletes a room's games, names and words. Each step can be done again after a crash. */
async function empty(services: RoomServices, room: Room): Promise<void> {
  const { code } = room;
  await removeGames(services, room);
  await services.database.run(async (db) => {
    await db.deleteFrom('room_members').where('code', '=', code).execute();
    await db.updateTable('rooms').set({ plan: '', deal: '' }).where('code', '=', code).execute();
  });
}

export async function deleteRoom(services: RoomServices, room: Room): Promise<void> {
  const { database, pushes, now } = services;
  const { code } = room;
  // First, so that nobody joins meanwhile, and so that a sweep finishes this if the process dies.
  await database.exclusively((db) =>
    db.updateTable('rooms').set({ expires_at: now() }).where('code', '=', code).execute(),
  );
  await empty(services, room);
  await database.run((db) => db.deleteFrom('rooms').where('code', '=', code).execute());
  pushes.tell(code, 'all', 'room');
}

export async function removeMember(
  services: RoomServices,
  room: Room,
  seat: number,
): Promise<void> {
  const { database, referee, pushes } = services;
  const { code, mode } = room;
  await database.run((db) =>
    db
      .updateTable('room_members')
      .set({ name: '', result: null })
      .where((where) => where.and({ code, seat }))
      .execute(),
  );
  const id = gameIdOf(room, seat);
  await (mode === 'together' ? referee.unseat(id, `${seat}`) : referee.remove(id));
  pushes.tell(code, 'all', 'room');
  pushes.disconnect(code, seat);
}

export async function sweepRooms(services: RoomServices): Promise<void> {
  const { database, now } = services;
  const expired = await database.run((db) =>
    db
      .selectFrom('rooms')
      .selectAll()
      .where('expires_at', '<=', now())
      .where('plan', '!=', '')
      .limit(ROOMS_AT_A_TIME)
      .execute(),
  );
  for (const row of expired) await empty(services, { ...row, ...(JSON.parse(row.plan) as Plan) });
  await database.run((db) =>
    db
      .deleteFrom('rooms')
      .where('expires_at', '<=', now() - REMEMBERED_MS)
      .where('plan', '=', '')
      .execute(),
  );
}
