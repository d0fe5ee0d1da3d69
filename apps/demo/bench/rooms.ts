// Rooms of four on one shared board each, in one process on SQLite.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { Database } from '../server/database/Database.js';
import { type Call, percentile, type Running, withServer } from './load.js';
import { Seat } from './Seat.js';

const PLAYERS = 4;
const MOVES_A_SECOND = 800;
const MOVES_TO_WARM_UP = 4000;
const MOVES = 16_000;
/** As often as the site asks for a room, when it has a socket. */
const POLL_MS = 5000;
const BOARD = { width: 50, height: 50, mines: 800 };

interface Player {
  seat: Seat;
  socket: Socket;
  poll(): Promise<unknown>;
}

/** When each move was sent, by its id, and how long it took to reach each of the others. */
const sent = new Map<string, { at: number; by: Seat }>();
let delays: number[] = [];

async function fillRoom(call: Call, { origin }: Running, database: Database): Promise<Player[]> {
  const plan = { game: 'minesweeper', mode: 'together', options: BOARD };
  const { code, key: ownerKey } = JSON.parse(await call('rooms', plan));
  await call(`rooms/${code}/start`, { ownerKey });
  const players: Player[] = [];
  for (let index = 0; index < PLAYERS; index++) {
    const [key, seat] = [randomUUID(), new Seat(call)];
    await call(`rooms/${code}/join`, { key, name: `Player ${index}` });
    await seat.begin({ room: code, key });
    await seat.plan(database, (cell) => cell % PLAYERS === index);
    const socket = io(origin, {
      path: '/api/socket',
      transports: ['websocket'],
      auth: { code, key },
      forceNew: true,
    });
    socket.on('news', ({ count, changes }) => {
      seat.follow(count);
      for (const { id } of changes) {
        const move = sent.get(id);
        if (move && move.by !== seat) delays.push(performance.now() - move.at);
      }
    });
    await new Promise((resolve) => socket.once('linked', resolve));
    players.push({
      seat,
      socket,
      poll: () => call(`rooms/${code}/state`, { key }).then(() => seat.catchUp()),
    });
  }
  return players;
}

/** Sends on a beat, whether or not the server keeps up, and times each move from its beat. */
async function play(players: readonly Player[], moves: number): Promise<void> {
  const [began, answers] = [performance.now(), [] as Promise<unknown>[]];
  const movesToAPoll = (MOVES_A_SECOND * POLL_MS) / 1000 / players.length;
  for (let turn = 0; turn < moves; turn++) {
    const at = began + (1000 * turn) / MOVES_A_SECOND;
    if (at > performance.now()) await sleep(at - performance.now());
    const playerAt = (index: number): Player => players[index % players.length] as Player;
    const { seat } = playerAt(turn);
    answers.push(seat.move((id) => sent.set(id, { at, by: seat })));
    if (turn % movesToAPoll === 0) answers.push(playerAt(turn / movesToAPoll).poll());
  }
  await Promise.all(answers);
  await sleep(200);
}

function cpuMsOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (1000 * (Number(user) + Number(system))) / Number(execFileSync('getconf', ['CLK_TCK']));
}

const peakMbOf = (pid: number): number =>
  Math.round(
    Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1]) / 1024,
  );

async function measure(rooms: number): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), 'minado-bench-'));
  const url = `file:${folder}/bench.db`;
  const database = new Database(url, console.error);
  const figures = await withServer(['server/dist/serve.js'], url, async (call, server) => {
    const filled: Player[][] = [];
    while (filled.length < rooms) filled.push(await fillRoom(call, server, database));
    const players = filled.flat();
    await play(players, MOVES_TO_WARM_UP);
    delays = [];
    const cpuBefore = cpuMsOf(server.pid);
    await play(players, MOVES);
    const cpu = cpuMsOf(server.pid) - cpuBefore;
    for (const { socket } of players) socket.disconnect();
    return {
      'pushes heard': `${delays.length} of ${MOVES * (PLAYERS - 1)}`,
      'median, ms': percentile(delays, 0.5),
      '99th percentile, ms (target 100)': percentile(delays, 0.99),
      'CPU a move, ms': Number((cpu / MOVES).toFixed(2)),
      'peak MB (target 300)': peakMbOf(server.pid),
    };
  });
  await database.close();
  rmSync(folder, { recursive: true });
  return figures;
}

console.table({ '20 rooms': await measure(20), '200 rooms': await measure(200) });
