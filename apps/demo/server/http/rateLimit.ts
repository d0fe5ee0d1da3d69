import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from '../config.js';
import { ApiError } from '../errors.js';

/** Each proxy appends the address that it saw. Whatever lies further left, the client wrote. */
function addressOf(context: Context, trustedProxies: number): string {
  const forwarded = context.req.header('x-forwarded-for')?.split(',') ?? [];
  const chain = [...forwarded, getConnInfo(context).remote.address ?? ''];
  return (chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? '').trim();
}

/** Counts by address, on each server by itself. */
export function rateLimit({ rateLimit: points, trustedProxies }: Config): MiddlewareHandler {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return async (context, next) => {
    if (points > 0) {
      await limiter
        .consume(addressOf(context, trustedProxies))
        .catch(({ msBeforeNext }: RateLimiterRes) => {
          context.header('Retry-After', `${Math.ceil(msBeforeNext / 1000)}`);
          throw new ApiError('too-many-requests', `The limit is ${points} requests a minute.`);
        });
    }
    await next();
  };
}
