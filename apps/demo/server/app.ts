import type { Server } from 'node:http';
import type { Hono } from 'hono';
import { createApi } from './http/api.js';
import { createGames } from './http/games.js';
import { addressLimiter } from './http/rateLimit.js';
import { sweepRanking } from './ranking/sweep.js';
import { Pushes } from './rooms/Pushes.js';
import { sweepRooms } from './rooms/removal.js';
import type { Services } from './services.js';

/** All that one server process runs. */
export interface App {
  api: Hono;
  /** Adds the rooms' sockets to a server that has its listeners, and returns a function that ends them. */
  attach(server: Server): () => Promise<void>;
  /** Ends and deletes whatever has expired. */
  sweep(): Promise<void>;
}

export function createApp(services: Services): App {
  const limitAddress = addressLimiter(services.config);
  const pushes = new Pushes(services);
  const games = createGames(services, limitAddress, pushes);
  return {
    api: createApi(services, games, limitAddress),
    attach: (server) => pushes.attach(server),
    async sweep() {
      await sweepRooms(games.rooms);
      await games.rooms.referee.sweep();
      await sweepRanking(services);
    },
  };
}
