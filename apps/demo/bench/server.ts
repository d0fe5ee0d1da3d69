import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../server/database/Database.js';
import { fillResults, playExpert } from './players.js';

const GAMES = 5000;
const CONNECTIONS = 16;
const PAGE_READS = 2000;
const LIST_SIZES = [10_000, 1_000_000];
const START = { x: 0, y: 0 };

const folder = mkdtempSync(join(tmpdir(), 'minado-bench-'));
const databaseUrl = process.env.BENCH_DATABASE_URL ?? `file:${folder}/bench.db`;
// Far lighter than `fetch`, which would be what gets measured.
const agent = new Agent({ keepAlive: true });

type Call = (path: string, body?: object) => Promise<string>;

async function withServer<T>(args: string[], use: (call: Call) => Promise<T>): Promise<T> {
  const env = { ...process.env, PORT: '0', RATE_LIMIT: '0', DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [origin] = String(await once(child.stdout, 'data')).match(/http:\/\/[\d.:]+/) ?? [];
  const call: Call = async (path, body) => {
    const sent = request(`${origin}/api/${path}`, { agent, method: body ? 'POST' : 'GET' });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    const text = (await response.toArray()).join('');
    if (response.statusCode !== 200) throw new Error(`${path}: ${text}`);
    return text;
  };
  try {
    return await use(call);
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

async function perSecond<T>(
  items: readonly T[],
  send: (item: T) => Promise<unknown>,
): Promise<number> {
  const queue = items.values();
  const began = performance.now();
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      for (const item of queue) await send(item);
    }),
  );
  return Math.round((1000 * items.length) / (performance.now() - began));
}

async function medianMs(send: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < PAGE_READS) {
    const began = performance.now();
    await send();
    times.push(performance.now() - began);
  }
  return Number(times.sort((a, b) => a - b)[PAGE_READS / 2]?.toFixed(3));
}

const MINADO = ['server/dist/serve.js'];
const results: { ticket: string; record: string }[] = [];
console.log(
  `Server: ${databaseUrl.split(':')[0]} database, Node ${process.version}, ${cpus()[0]?.model}`,
);

const rates = await withServer(MINADO, async (call) => {
  const dealt: { ticket: string; layout: string[] }[] = [];
  const tickets = await perSecond(Array.from({ length: GAMES }), async () =>
    dealt.push(
      JSON.parse(await call('tickets', { game: 'minesweeper', level: 'expert', start: START })),
    ),
  );
  for (const { ticket, layout } of dealt)
    results.push({ ticket, record: playExpert(layout, START) });
  // The server has closed the idle connections meanwhile.
  agent.destroy();
  await sleep(100);
  const verified = await perSecond(results, (result) => call('results', result));
  const entries = await perSecond(results, ({ ticket }) =>
    call('entries', { ticket, player: ticket.slice(0, 2) }),
  );
  return { tickets, 'verified expert results': verified, entries };
});
const [emptyRate, emptyMs] = await withServer(
  ['--import', 'tsx', 'bench/emptyRoute.ts'],
  async (call) => [
    await perSecond([...results, ...results], (result) => call('empty', result)),
    await medianMs(() => call('empty')),
  ],
);
console.table({ 'a second': { ...rates, 'empty Hono route': emptyRate } });
console.log(
  `Target: 500 verified results a second. A record has about ${results[0]?.record.length} characters.`,
);

const database = new Database(databaseUrl);
const pages: Record<string, object> = { 'empty Hono route': { 'page 1 ms': emptyMs } };
let filled = 0;
for (const size of LIST_SIZES) {
  console.log(`Filling a list with ${size.toLocaleString('en')} results…`);
  await fillResults(await database.open(), filled, size);
  filled = size;
  pages[`${size.toLocaleString('en')} results`] = await withServer(MINADO, async (call) => ({
    'page 1 ms': await medianMs(() => call('rankings/minesweeper/beginner')),
    'page 100 ms': await medianMs(() => call('rankings/minesweeper/beginner?page=100')),
  }));
}
console.table(pages);
console.log('Target: a page of the larger list takes at most twice as long.');
await database.close();
agent.destroy();
rmSync(folder, { recursive: true });
