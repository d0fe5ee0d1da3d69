import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../server/database/Database.js';
import { startMysql } from '../server/testing/mysqlServer.js';
import { addPlayers } from './data.js';
import { type Call, medians, perSecond, slowestDuring, withServer } from './load.js';
import { Seat } from './Seat.js';

const GAMES = 500;
const MOVES = 30_000;
const CONNECTIONS = 64;
const PLAYERS = 100_000;
const DOWNLOADS = 5;
const KEY = 'the-key-of-the-benchmark';
const MINADO = ['server/dist/serve.js'];
const EMPTY = ['--import', 'tsx', 'bench/emptyRoute.ts'];

type Figures = Record<string, number | undefined>;

const turns = (count: number): number[] => Array.from({ length: count }, (_, turn) => turn);
const ratio = (part = 0, whole = 1): number => Number((part / whole).toFixed(2));

async function measureMoves(call: Call, database: Database, figures: Figures): Promise<void> {
  const seats = turns(GAMES).map(() => new Seat(call));
  figures['games begun a second'] = await perSecond(turns(GAMES), CONNECTIONS, (turn) =>
    (seats[turn] as Seat).begin({
      game: 'minesweeper',
      level: 'expert',
      player: `Seat ${turn}`,
      key: KEY,
    }),
  );
  for (const seat of seats) await seat.plan(database);
  const move = (turn: number): Promise<unknown> => (seats[turn % GAMES] as Seat).move();
  figures['moves a second'] = await perSecond(turns(MOVES), CONNECTIONS, move);
  let turn = 0;
  [figures['a move on an idle server, ms (target 10)']] = await medians([() => move(turn++)]);

  let isDownloading = true;
  const downloads = Promise.all(
    turns(DOWNLOADS).map(() => call('matches/mastermind/easy')),
  ).finally(() => {
    isDownloading = false;
  });
  const moves = perSecond(turns(MOVES), CONNECTIONS, async (each) => isDownloading && move(each));
  figures['health at the 99th percentile, ms (target 100)'] = await slowestDuring(downloads, () =>
    call('health'),
  );
  await moves;
}

async function measure(url: string): Promise<Figures> {
  const figures: Figures = {};
  const database = new Database(url, console.error);
  await addPlayers(await database.open(), PLAYERS);

  await withServer(MINADO, url, async (call) => {
    const reads = ['page=1', 'page=1000', 'entry=1050000'].map(
      (query) => () => call(`rankings/mastermind/easy?${query}`),
    );
    const [first, deep, own] = await medians(reads);
    Object.assign(figures, {
      'page 1, ms': first,
      'page 1,000, ms': deep,
      "a player's own page, ms": own,
    });
    await measureMoves(call, database, figures);
  });
  await database.close();
  await withServer(EMPTY, url, async (call) => {
    const send = (): Promise<string> => call('empty', { version: 1, key: KEY });
    figures['empty route, a second'] = await perSecond(turns(MOVES), CONNECTIONS, send);
    [figures['empty route, ms']] = await medians([send]);
  });
  figures['moves to the empty route (target 0.3 on SQLite)'] = ratio(
    figures['moves a second'],
    figures['empty route, a second'],
  );
  return figures;
}

console.log(`Server: Node ${process.version}, ${cpus()[0]?.model}`);
const folder = mkdtempSync(join(tmpdir(), 'minado-bench-'));
console.log('SQLite');
console.table(await measure(`file:${folder}/bench.db`));
rmSync(folder, { recursive: true });

const given = process.env.BENCH_DATABASE_URL;
if (given || process.env.MYSQLD) {
  const mysql = given ? undefined : await startMysql('mysql');
  console.log('MySQL');
  console.table(await measure(given ?? `${mysql?.url}/bench`).finally(mysql?.remove));
} else console.log('MySQL is not measured. Set MYSQLD to its program, or BENCH_DATABASE_URL.');
