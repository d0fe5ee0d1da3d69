import { checkFunction, checkOptions } from '../common/checks.js';
import { remember } from './Games.js';
import { type Opening, parseFirst, storedId } from './log.js';
import { type Answer, type Ask, hexOf, type Refused, randomText } from './protocol.js';
import { Refusal, statusOf } from './Refusal.js';
import { Allowance, isOwnOrigin, readAsk } from './requests.js';
import type { Limits, Referee, RefereeOptions, Seat } from './types.js';
import { Umpire } from './Umpire.js';

const USUAL_LIMITS: Limits = {
  bodyBytes: 65_536,
  requestsPerSecond: 30,
  beginsPerSecond: 200,
  moves: undefined,
  keepFor: 7 * 86_400_000,
};
const STORE_METHODS = ['read', 'append', 'schedule', 'due', 'remove'] as const;
const ID_BYTES = 16;
const MOST_CACHED_KEYS = 20_000;
const SWEEP_EVERY_MS = 60_000;

/** The store has only this, so a copy of it lets nobody take a seat. */
async function idOf(key: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key));
  return hexOf(new Uint8Array(hash, 0, ID_BYTES));
}

/** What a key stands for. It never changes, so it can be cached. */
interface Holder {
  id: string;
  seat: Seat | undefined;
  allowance: Allowance;
}

const unknownGame = (): Refusal => new Refusal('This game has expired.', 'unknown-game');

/** A referee for all three games, whose secrets never leave the server. */
export function createReferee<Meta = undefined>(options: RefereeOptions<Meta>): Referee<Meta> {
  checkOptions(options, '{ store, begin }');
  const { store, begin, origins = [], now = Date.now, onError = console.error } = options;
  checkFunction('begin', begin);
  for (const name of STORE_METHODS) checkFunction(`store.${name}`, store?.[name]);
  const limits = { ...USUAL_LIMITS, ...options.limits };
  const umpire = new Umpire({ ...options, limits, now, onError });
  const holders = new Map<string, Holder>();
  const finds = new Map<string, Promise<Holder>>();
  const begins = new Allowance();
  let [sweptAt, sweeping] = [now(), undefined as Promise<void> | undefined];

  async function choose(request: Request, data: unknown): Promise<Opening | Seat> {
    try {
      const chosen = await begin(request, data);
      return 'join' in chosen ? chosen : await umpire.openingOf(chosen);
    } catch (error) {
      // By name, since a host's bundler may have made two copies of the class.
      if ((error as Error | undefined)?.name === 'Refusal') throw error;
      onError(error);
      throw new Refusal('The game cannot be started.');
    }
  }

  async function open(
    request: Request,
    id: string,
    asked: NonNullable<Ask['begin']>,
  ): Promise<void> {
    const chosen = await choose(request, asked.data);
    begins.spend(limits.beginsPerSecond, now());
    const first = 'join' in chosen ? await umpire.seatOf(chosen) : chosen;
    if (!first) throw unknownGame();
    if (typeof asked.previous === 'string')
      await umpire.end(await idOf(asked.previous), 'abandoned');
    await umpire.open(id, first);
  }

  async function findHolder(request: Request, { key, begin: asked }: Ask): Promise<Holder> {
    const id = await idOf(key);
    const [text] = await store.read(id, 0);
    let first = parseFirst(text);
    if (!first && asked) {
      if (text !== undefined) await store.remove(id);
      await open(request, id, asked);
      first = parseFirst((await store.read(id, 0))[0]);
    }
    if (!first) throw unknownGame();
    const seat = 'join' in first ? first : undefined;
    const holder = { id: seat?.join ?? id, seat, allowance: new Allowance() };
    remember(holders, key, holder, MOST_CACHED_KEYS);
    return holder;
  }

  /** A request that is sent again while `begin` is still at work must not call it twice. */
  function holderOf(request: Request, ask: Ask): Promise<Holder> {
    const finding =
      finds.get(ask.key) ?? findHolder(request, ask).finally(() => finds.delete(ask.key));
    finds.set(ask.key, finding);
    return finding;
  }

  /** The result of the game that a player has given up for this one. */
  async function givenUp(key: unknown, at: number): Promise<Pick<Answer, 'givenUp'>> {
    if (typeof key !== 'string') return {};
    const last = await umpire.play(await idOf(key), undefined, undefined, [], at);
    const result = last?.position?.state.isAbandoned ? last.settled?.result : undefined;
    return last && result !== undefined ? { givenUp: { id: last.id, result } } : {};
  }

  async function answer(request: Request): Promise<Answer> {
    const ask = await readAsk(request, limits.bodyBytes);
    // After the body, or a player could send its start early; and before any wait for the store.
    const at = now();
    const { id, seat, allowance } = holders.get(ask.key) ?? (await holderOf(request, ask));
    allowance.spend(limits.requestsPerSecond, at);
    const answered = await umpire.play(id, seat, ask.since, ask.moves, at);
    if (answered)
      return ask.begin ? { ...answered, ...(await givenUp(ask.begin.previous, at)) } : answered;
    holders.delete(ask.key);
    throw unknownGame();
  }

  async function sweepAll(): Promise<void> {
    const tended = new Set<string>();
    for (;;) {
      const due = (await store.due(now())).filter((id) => !tended.has(id));
      if (due.length === 0) return;
      for (const id of due) {
        tended.add(id);
        await umpire.tend(id).catch(onError);
      }
    }
  }

  function sweep(): Promise<void> {
    sweptAt = now();
    sweeping ??= sweepAll().finally(() => {
      sweeping = undefined;
    });
    return sweeping;
  }

  async function fetch(request: Request): Promise<Response> {
    const origin = request.headers.get('origin');
    const headers: Record<string, string> = {
      'content-type': 'application/json',
      'cache-control': 'no-store',
    };
    const isGuest = origin !== null && origins.includes(origin);
    if (isGuest) headers['access-control-allow-origin'] = origin;
    try {
      if (!isGuest && !isOwnOrigin(request, origin))
        throw new Refusal('This page is not among the referee’s origins.', 'wrong-origin');
      if (request.method === 'OPTIONS') {
        const allowed = {
          'access-control-allow-headers': '*, authorization',
          'access-control-max-age': '7200',
        };
        return new Response(null, { status: 204, headers: { ...headers, ...allowed } });
      }
      if (now() - sweptAt >= SWEEP_EVERY_MS) sweep().catch(onError);
      return new Response(JSON.stringify(await answer(request)), { headers });
    } catch (error) {
      const isRefusal = (error as Error | undefined)?.name === 'Refusal';
      if (!isRefusal) onError(error);
      const refusal = isRefusal
        ? (error as Refusal)
        : new Refusal('The server cannot answer just now.', 'unavailable');
      const [body, status] = [
        { code: refusal.code, reason: refusal.message } satisfies Refused,
        statusOf(refusal),
      ];
      if (status === 429) headers['retry-after'] = '1';
      return new Response(JSON.stringify(body), { status, headers });
    }
  }

  return {
    fetch,
    sweep,
    async create(setup, id = `game-${randomText(ID_BYTES)}`) {
      if ((await store.read(id, 0)).length === 0)
        await umpire.open(id, await umpire.openingOf({ canRestart: false, ...setup }));
      return id;
    },
    inspect: (id) => umpire.inspect(storedId(id)),
    end: (id) => umpire.end(storedId(id), 'host'),
    unseat: (id, player) => umpire.unseat(storedId(id), player),
    remove: (id) => umpire.remove(storedId(id)),
  };
}
