import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from '../config.js';
import { ApiError } from '../errors.js';

/** Some proxies add the port, as in `1.2.3.4:5` or `[::1]:5`. */
const WITH_PORT = /^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/;

/** An IPv4 address, or the /64 that one IPv6 customer is given. */
function networkOf(address: string): string {
  const bare = address.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(bare)) return address;
  const parsed = ipaddr.process(bare);
  return `${parsed.kind() === 'ipv6' ? parsed.toByteArray().slice(0, 8) : parsed}`;
}

/** Each proxy appends the address that it saw. Whatever lies further left, the client wrote. */
export function addressOf(context: Context, trustedProxies: number): string {
  const forwarded = context.req.header('x-forwarded-for')?.split(',') ?? [];
  const chain = [...forwarded, getConnInfo(context).remote.address ?? ''];
  return networkOf((chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? '').trim());
}

/** Counts a use by somebody, or several, and throws if that is too many. */
export type Limiter = (who: string, uses?: number) => Promise<void>;

/** Each server counts by itself. A limit of 0 is none. */
export function limiterOf(
  points: number,
  what: string,
  per: 'a minute' | 'a day' = 'a minute',
): Limiter {
  const limiter = new RateLimiterMemory({ points, duration: per === 'a minute' ? 60 : 86_400 });
  return async (who, uses) => {
    if (points === 0) return;
    await limiter.consume(who, uses).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfter = Math.ceil(msBeforeNext / 1000);
      throw new ApiError('too-many-requests', `The limit is ${points} ${what} ${per}.`, {
        retryAfter,
      });
    });
  };
}

export type AddressLimiter = (context: Context) => Promise<void>;

export function addressLimiter({ rateLimit, trustedProxies }: Config): AddressLimiter {
  const limit = limiterOf(rateLimit, 'requests');
  return (context) => limit(addressOf(context, trustedProxies));
}
