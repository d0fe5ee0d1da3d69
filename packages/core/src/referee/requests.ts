// Checks what arrives, before any work is spent on it.
import { type Ask, MOST_MOVES_AT_ONCE, type SentMove, VERSION } from './protocol.js';
import { Refusal } from './Refusal.js';

const KEY = /^[\w-]{16,128}$/;
const LONGEST_TEXT = 32;
const MOVE_FIELDS = {
  id: 'string',
  type: 'string',
  x: 'number',
  y: 'number',
  to: 'string',
  flags: 'number',
  enabled: 'boolean',
  letter: 'string',
  guess: 'string',
} as const satisfies Record<keyof SentMove, string>;

const malformed = (reason: string): Refusal => new Refusal(reason, 'invalid-request');

/** Whether the request comes from the referee's own site, or from no page at all. */
export function isOwnOrigin(request: Request, origin: string | null): boolean {
  if (origin === null || request.headers.get('sec-fetch-site') === 'same-origin') return true;
  // Behind a proxy, the URL may name the inner server. A page cannot set either header.
  const hosts = [request.headers.get('x-forwarded-host'), request.headers.get('host')];
  const host = origin.replace(/^https?:\/\//, '');
  return hosts.includes(host) || new URL(request.url).host === host;
}

async function readBody(request: Request, limit: number): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(`A request may have ${limit} bytes.`, 'too-large');
  const stated = request.headers.get('content-length');
  if (Number(stated) > limit) throw tooLarge();
  if (stated !== null) return request.text();
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > limit) throw tooLarge();
      stream.enqueue(chunk);
    },
  });
  return new Response(request.body?.pipeThrough(counter)).text();
}

/** A copy with only the fields that a move can have, since it is stored. */
function readMove(given: Readonly<Record<string, unknown>> | null): SentMove {
  const move: Record<string, unknown> = {};
  for (const name in MOVE_FIELDS) {
    const value = given?.[name];
    if (value === undefined && name !== 'id' && name !== 'type') continue;
    const type = MOVE_FIELDS[name as keyof SentMove];
    if (typeof value !== type || String(value).length > LONGEST_TEXT)
      throw malformed(`A move's ${name} must be a short ${type}.`);
    move[name] = value;
  }
  return move as unknown as SentMove;
}

export async function readAsk(
  request: Request,
  limit: number,
): Promise<Ask & { moves: SentMove[] }> {
  if (request.method !== 'POST') throw malformed('A referee takes only POST requests.');
  const ask: Partial<Ask> | null = await readBody(request, limit)
    .then(JSON.parse)
    .catch((error) =>
      Promise.reject(error instanceof Refusal ? error : malformed('The body must be JSON.')),
    );
  const { version, key, begin, since, moves = [] } = ask ?? {};
  if (version !== VERSION)
    throw new Refusal(`This referee speaks version ${VERSION}. Reload the page.`, 'wrong-version');
  if (typeof key !== 'string' || !KEY.test(key))
    throw malformed('key must be 16 to 128 random letters and digits.');
  if (since !== undefined && !Number.isSafeInteger(since))
    throw malformed('since must be a whole number.');
  if (!Array.isArray(moves) || moves.length > MOST_MOVES_AT_ONCE)
    throw malformed(`moves must be a list of up to ${MOST_MOVES_AT_ONCE}.`);
  return { version, key, since, moves: moves.map(readMove), ...(begin && { begin }) };
}

/** A rate that allows a burst of a few seconds' worth. */
export class Allowance {
  static readonly BURST_SECONDS = 4;
  #used = 0;
  #at = 0;

  spend(perSecond: number, now: number): void {
    this.#used = Math.max(0, this.#used - (Math.max(0, now - this.#at) * perSecond) / 1000);
    this.#at = now;
    if (this.#used + 1 > perSecond * Allowance.BURST_SECONDS)
      throw new Refusal(`The limit is ${perSecond} requests a second.`, 'too-many-requests');
    this.#used++;
  }
}
