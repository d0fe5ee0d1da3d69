import type { Hono } from 'hono';
import { createApi } from './http/api.js';
import { createGames } from './http/games.js';
import { addressLimiter } from './http/rateLimit.js';
import { sweepRanking } from './ranking/sweep.js';
import type { Services } from './services.js';

/** All that one server process runs. */
export interface App {
  api: Hono;
  /** Ends and deletes whatever has expired. */
  sweep(): Promise<void>;
}

export function createApp(services: Services): App {
  const limitAddress = addressLimiter(services.config);
  const games = createGames(services, limitAddress);
  return {
    api: createApi(services, games, limitAddress),
    async sweep() {
      await games.referee.sweep();
      await sweepRanking(services);
    },
  };
}
