import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export type Call = (path: string, body?: object) => Promise<string>;

export interface Running {
  origin: string;
  pid: number;
}

const READS = 1000;
const PROBE_EVERY_MS = 10;

export async function withServer<T>(
  args: string[],
  databaseUrl: string,
  use: (call: Call, server: Running) => Promise<T>,
): Promise<T> {
  const env = { ...process.env, PORT: '0', RATE_LIMIT: '0', DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [origin = ''] = String(await once(child.stdout, 'data')).match(/http:\/\/[\d.:]+/) ?? [];
  // Far lighter than `fetch`, which would be what gets measured.
  const agent = new Agent({ keepAlive: true, timeout: 1000 });
  const call: Call = async (path, body) => {
    const sent = request(`${origin}/api/${path}`, { agent, method: body ? 'POST' : 'GET' });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    // Joining a download would stall this process, and be blamed on the server.
    const pieces: Buffer[] = await response.toArray();
    const text = path.startsWith('matches') ? String(pieces.at(-1)) : pieces.join('');
    if (response.statusCode !== 200) throw new Error(`${path}: ${text}`);
    return text;
  };
  try {
    return await use(call, { origin, pid: child.pid as number });
  } finally {
    agent.destroy();
    child.kill();
    await once(child, 'exit');
  }
}

export async function perSecond<T>(
  items: readonly T[],
  connections: number,
  send: (item: T) => Promise<unknown>,
): Promise<number> {
  const queue = items.values();
  const began = performance.now();
  await Promise.all(
    Array.from({ length: connections }, async () => {
      for (const item of queue) await send(item);
    }),
  );
  return Math.round((1000 * items.length) / (performance.now() - began));
}

async function timeOf(send: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await send();
  return performance.now() - began;
}

export const percentile = (times: number[], share: number): number =>
  Number(times.sort((a, b) => a - b)[Math.floor(share * times.length)]?.toFixed(2));

/** The median time of each request, in ms, with the requests taken in turn. */
export async function medians(sends: readonly (() => Promise<unknown>)[]): Promise<number[]> {
  const series = sends.map((send) => ({ send, times: [] as number[] }));
  for (let read = 0; read < READS; read++)
    for (const { send, times } of series) times.push(await timeOf(send));
  return series.map(({ times }) => percentile(times, 0.5));
}

/** The 99th percentile of a request, in ms. It is sent on a beat, so that a stall counts in full. */
export async function slowestDuring(
  work: Promise<unknown>,
  send: () => Promise<unknown>,
): Promise<number> {
  const probes: Promise<number>[] = [];
  const isDone = work.then(() => true);
  while (!(await Promise.race([isDone, sleep(PROBE_EVERY_MS, false)]))) probes.push(timeOf(send));
  return percentile(await Promise.all(probes), 0.99);
}
