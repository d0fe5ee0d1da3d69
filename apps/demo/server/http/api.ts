import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { ApiError } from '../errors.js';
import type { ErrorAnswer } from '../protocol.js';
import { publishEntry, readEntries } from '../ranking/entries.js';
import { streamMatchesXml } from '../ranking/matches.js';
import { answerNames } from '../ranking/names.js';
import { readRanking, readReplay } from '../ranking/rankings.js';
import { withdrawEntry } from '../ranking/removal.js';
import { readJson } from '../requests.js';
import type { Services } from '../services.js';
import type { Games } from './games.js';
import type { AddressLimiter } from './rateLimit.js';
import { roomRoutes } from './rooms.js';

const POSTS = {
  '/entries': publishEntry,
  '/withdrawals': withdrawEntry,
  '/names': answerNames,
};

export function createApi(services: Services, games: Games, limitAddress: AddressLimiter): Hono {
  const { config, database, log } = services;
  const api = new Hono().basePath('/api');

  api.onError((error, context) => {
    if (!(error instanceof ApiError)) log.error(error);
    const { code, message, status, details } =
      error instanceof ApiError ? error : new ApiError('server-error', 'The server failed.');
    if ('retryAfter' in details) context.header('Retry-After', `${details.retryAfter}`);
    return context.json({ code, reason: message, ...details } satisfies ErrorAnswer, status);
  });
  // It has limits and headers of its own.
  api.post('/games', games.answer);
  api.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    return next();
  });

  // Ahead of the rate limit, which a monitor must not trip.
  api.get('/health', async (context) => {
    await database.checkHealth();
    return context.json({ status: 'ok' });
  });

  const countBody = bodyLimit({
    maxSize: config.maxBodyBytes,
    onError() {
      throw new ApiError('too-large', `The limit for a body is ${config.maxBodyBytes} bytes.`);
    },
  });
  // Node holds a body to its stated length, and counting it would build a costly web stream.
  const limitBody: MiddlewareHandler = (context, next) =>
    Number(context.req.header('content-length')) <= config.maxBodyBytes
      ? next()
      : countBody(context, next);
  // A class shares one address, so these have limits of their own too.
  api.on('POST', ['/rooms', '/rooms/:code/:action'], limitBody, roomRoutes(games.rooms));
  api.use((context, next) => limitAddress(context).then(next));
  for (const [path, handle] of Object.entries(POSTS)) {
    api.post(path, limitBody, async (context) =>
      context.json(await handle(services, await readJson(context))),
    );
  }

  api.get('/rankings/:game/:level', async (context) => {
    const { game, level } = context.req.param();
    return context.json(await readRanking(services, game, level, context.req.query()));
  });
  api.get('/entries', async (context) =>
    context.json(await readEntries(services, context.req.query())),
  );
  api.get('/replays/:id', async (context) =>
    context.json(await readReplay(services, context.req.param('id'))),
  );
  api.get('/matches/mastermind/:level', async (context) => {
    const level = context.req.param('level');
    return context.body(await streamMatchesXml(services, level), 200, {
      'Content-Type': 'application/xml; charset=utf-8',
      'Content-Disposition': `attachment; filename="mastermind-${level}.xml"`,
    });
  });
  api.all('*', ({ req }) => {
    throw new ApiError('not-found', `The API has no ${req.method} at this path.`);
  });
  return api;
}
