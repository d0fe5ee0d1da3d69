import type { Handler } from 'hono';
import * as v from 'valibot';
import { ApiError } from '../errors.js';
import { isOwnOrigin, parseRequest, readJson } from '../requests.js';
import { answerFor } from '../rooms/answers.js';
import { join } from '../rooms/joining.js';
import { deleteRoom, removeMember } from '../rooms/removal.js';
import { type Room, type RoomServices, visit } from '../rooms/room.js';
import { endRound, openRoom, startRound } from '../rooms/rounds.js';
import { keySchema } from '../secrets.js';
import { addressOf, limiterOf } from './rateLimit.js';

/** So that one address cannot fill a server's usual `MAX_ROOMS`, even with the rooms that last longest. */
const ROOMS_A_DAY = 300;
const REQUESTS_A_MINUTE_BY_SEAT = 600;
/** Enough for several classes to join at once. A wrong code counts for more, so that codes are slow to guess. */
const VISITS_A_MINUTE = 3000;
const COST_OF_A_WRONG_CODE = 10;

const keysSchema = v.object({ key: v.optional(keySchema), ownerKey: v.optional(keySchema) });
const joinSchema = v.object({ key: keySchema, name: v.optional(v.string()) });
const seatSchema = v.object({ seat: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) });
const settingsSchema = v.object({
  isLocked: v.optional(v.boolean()),
  showsResults: v.optional(v.boolean()),
});

type Action = (services: RoomServices, room: Room, request: unknown) => Promise<void>;

const changeSettings: Action = async ({ database, pushes }, room, request) => {
  const { isLocked = room.is_locked, showsResults = room.shows_results } = parseRequest(
    settingsSchema,
    request,
  );
  const settings = { is_locked: Number(isLocked), shows_results: Number(showsResults) };
  await database.run((db) =>
    db.updateTable('rooms').set(settings).where('code', '=', room.code).execute(),
  );
  pushes.tell(room.code, 'all', 'room');
};

const OWNERS_ACTIONS = new Map<string, Action>([
  ['start', startRound],
  ['end', endRound],
  ['settings', changeSettings],
  [
    'remove',
    (services, room, request) =>
      removeMember(services, room, parseRequest(seatSchema, request).seat),
  ],
  ['delete', deleteRoom],
]);

/** Answers `/rooms`, and `/rooms/:code/:action`. Each action but `delete` answers with the room. */
export function roomRoutes(services: RoomServices): Handler {
  const { rateLimit, trustedProxies } = services.config;
  const limitRooms = limiterOf(rateLimit && ROOMS_A_DAY, 'new rooms', 'a day');
  const limitSeat = limiterOf(rateLimit && REQUESTS_A_MINUTE_BY_SEAT, 'requests');
  const limitVisits = limiterOf(rateLimit && VISITS_A_MINUTE, 'visits');

  return async (context) => {
    const { code, action = '' } = context.req.param();
    if (!isOwnOrigin(context.req.header()))
      throw new ApiError('wrong-origin', "Only this server's own pages may use its rooms.");
    const request = await readJson(context);
    const address = (): string => addressOf(context, trustedProxies);
    if (code === undefined) {
      await limitRooms(address());
      return context.json(await openRoom(services, request));
    }

    const keys = parseRequest(keysSchema, request);
    const found = await visit(services, code, keys).catch(async (error: ApiError) => {
      if (error.code === 'unknown-room') await limitVisits(address(), COST_OF_A_WRONG_CODE);
      throw error;
    });
    const { room, isOwner, member } = found;
    await (member || isOwner ? limitSeat(member?.holder ?? room.owner) : limitVisits(address()));
    if (action === 'state') return context.json(await answerFor(services, found));

    const act = OWNERS_ACTIONS.get(action);
    if (action === 'join') {
      const { key, name } = parseRequest(joinSchema, request);
      await join(services, room, key, name);
    } else if (!act) throw new ApiError('not-found', 'A room has no such action.');
    else if (!isOwner) throw new ApiError('not-yours', "Only the room's owner may do this.");
    else await act(services, room, request);
    return context.json(
      action === 'delete' ? {} : await answerFor(services, await visit(services, code, keys)),
    );
  };
}
