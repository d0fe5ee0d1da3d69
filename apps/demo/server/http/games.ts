// The one referee behind /api/games.
import { createReferee, type Referee, Refusal, type Standing } from '@minado/core/referee';
import type { Context } from 'hono';
import { gameStore } from '../database/gameStore.js';
import { ApiError } from '../errors.js';
import { beginRanked, type Ranked } from '../ranking/dealing.js';
import { recordResult } from '../ranking/results.js';
import { beginInRoom, type InRoom, isInRoom, noteChange, noteEnding } from '../rooms/games.js';
import type { Pushes } from '../rooms/Pushes.js';
import type { RoomServices } from '../rooms/room.js';
import type { Services } from '../services.js';
import { type AddressLimiter, limiterOf } from './rateLimit.js';

/** A beginner who loses at every second click begins about one game a second. */
const GAMES_A_MINUTE = 120;

const NO_RATES = {
  requestsPerSecond: Number.MAX_SAFE_INTEGER,
  beginsPerSecond: Number.MAX_SAFE_INTEGER,
};

export interface Games {
  rooms: RoomServices;
  answer(context: Context): Promise<Response>;
}

function asRefusal(error: unknown): unknown {
  if (!(error instanceof ApiError)) return error;
  return new Refusal(error.message, error.status === 503 ? 'unavailable' : error.code);
}

export function createGames(
  services: Services,
  limitAddress: AddressLimiter,
  pushes: Pushes,
): Games {
  const { config, database, log, now } = services;
  const limitPlayer = limiterOf(config.rateLimit && GAMES_A_MINUTE, 'games');
  const contexts = new WeakMap<Request, Context>();

  const referee: Referee<Ranked | InRoom> = createReferee<Ranked | InRoom>({
    store: gameStore(database),
    now,
    limits: { bodyBytes: config.maxBodyBytes, ...(config.rateLimit === 0 && NO_RATES) },
    begin(request, data) {
      // A class shares one address, so only a new name counts against that.
      const meter = (player: string | undefined): Promise<void> =>
        player ? limitPlayer(player) : limitAddress(contexts.get(request) as Context);
      const isForRoom = typeof data === 'object' && data !== null && 'room' in data;
      const begun = isForRoom
        ? beginInRoom(rooms, data, meter)
        : beginRanked(services, data, meter);
      return begun.catch((error) => Promise.reject(asRefusal(error)));
    },
    onChange: (standing, news) => isInRoom(standing) && noteChange(rooms, standing, news),
    onEnd: (standing) =>
      isInRoom(standing)
        ? noteEnding(rooms, standing)
        : recordResult(services, standing as Standing<Ranked>),
    // The database logs its own faults.
    onError: (error) => error instanceof ApiError || log.error(error),
  });

  const rooms: RoomServices = { ...services, pushes, referee };
  return {
    rooms,
    answer(context) {
      contexts.set(context.req.raw, context);
      return referee.fetch(context.req.raw);
    },
  };
}
