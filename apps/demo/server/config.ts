import * as v from 'valibot';
import { numberText } from './requests.js';

export interface Config {
  port: number;
  host: string;
  databaseUrl: string;
  /** Set when several servers share rooms. */
  redisUrl: string | undefined;
  maxRooms: number;
  maxBodyBytes: number;
  /** API requests a minute from one address; 0 for no limit. */
  rateLimit: number;
  /** How many proxies stand in front, each adding to `X-Forwarded-For`. */
  trustedProxies: number;
  /** How long a ranked game may take. */
  gameSeconds: number;
  logLevel: string;
}

const DEFAULT_DATABASE = 'file:apps/demo/.data/minado.db';
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const DAY_IN_SECONDS = 86_400;

/** Reads the environment. A bad value throws, naming the variable. */
export function readConfig(env: Readonly<Record<string, string | undefined>>): Config {
  function wholeNumber(name: string, usual: number, min: number, max: number): number {
    const text = env[name]?.trim() || `${usual}`;
    const parsed = v.safeParse(numberText(min, max), text);
    if (parsed.success) return parsed.output;
    throw new Error(`${name} must be a whole number from ${min} to ${max}, but got "${text}".`);
  }

  const databaseUrl = env.DATABASE_URL?.trim() || DEFAULT_DATABASE;
  const isMysql = databaseUrl.startsWith('mysql://') && URL.canParse(databaseUrl);
  if (isMysql ? new URL(databaseUrl).pathname.length < 2 : !/^file:./.test(databaseUrl)) {
    // The value is left out, since it may hold a password.
    throw new Error(
      'DATABASE_URL must be file:<path> or mysql://<user>:<password>@<host>/<database>.',
    );
  }
  const redisUrl = env.REDIS_URL?.trim() || undefined;
  if (redisUrl && !(/^rediss?:\/\//.test(redisUrl) && URL.canParse(redisUrl)))
    throw new Error('REDIS_URL must be redis://<host>:<port>, or rediss:// for TLS.');
  const logLevel = env.LOG_LEVEL?.trim().toLowerCase() || 'info';
  if (!LOG_LEVELS.includes(logLevel))
    throw new Error(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, but got "${logLevel}".`);
  return {
    logLevel,
    port: wholeNumber('PORT', 5180, 0, 65_535),
    host: env.HOST?.trim() || '127.0.0.1',
    databaseUrl,
    redisUrl,
    maxRooms: wholeNumber('MAX_ROOMS', 20_000, 0, 100_000_000),
    maxBodyBytes: wholeNumber('MAX_BODY_BYTES', 65_536, 256, 10_000_000),
    rateLimit: wholeNumber('RATE_LIMIT', 600, 0, 1_000_000_000),
    trustedProxies: wholeNumber('TRUST_PROXY', 0, 0, 10),
    gameSeconds: wholeNumber('GAME_SECONDS', DAY_IN_SECONDS, 1, 365 * DAY_IN_SECONDS),
  };
}
