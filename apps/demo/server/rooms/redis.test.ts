// Two real processes and a real Redis. Without `redis-server`, set up as docs/contributing.md says, this is skipped.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../testing/network.js';
import { cellsOf } from '../testing/players.js';
import { openRoom } from '../testing/rooms.js';
import { newDatabase, spawnApi } from '../testing/servers.js';

function startRedis(port) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
  onTestFinished(() => void redis.kill('SIGKILL'));
  return () => Promise.all([once(redis, 'exit'), redis.kill()]);
}

it.skipIf(spawnSync('redis-server', ['--version']).error)(
  'ends a race rightly when a process is killed, and again when Redis stops',
  async () => {
    const [port, url] = [`${await freePort()}`, newDatabase()];
    const stopRedis = startRedis(port);
    const start = () => spawnApi(url, { REDIS_URL: `redis://127.0.0.1:${port}` });
    const [doomed, survivor] = [await start(), await start()];
    const room = await openRoom(survivor, 'minesweeper', 'race', { level: 'intermediate' });
    const [ana, bo] = [await room.join('Ana', doomed), await room.join('Bo')];
    const line = await bo.listen();
    const expectLinked = (each, isLinked) =>
      expect.poll(() => each.last('linked')).toEqual([isLinked]);
    await expectLinked(line, true);
    const scores = ({ phase, members }) => [phase, ...members.map(({ score }) => score)];

    /** Ana plays half of a race, and Bo hears of it from the other process. */
    async function playHalf(server) {
      await expectLinked(await ana.listen(server), true);
      const { startsAt, round } = await room.owner('start');
      await sleep(startsAt - Date.now());
      const game = await ana.sit(server);
      const cells = cellsOf((await game.secret()).layout);
      await game.play(...cells.slice(0, 100));
      const { progress } = (await room.owner()).members[0];
      await expect
        .poll(() => line.last('progress'))
        .toEqual([round, 1, { ...progress, milliseconds: expect.any(Number) }]);
      return { game, cells };
    }

    const first = await playHalf(doomed);
    doomed.child.kill('SIGKILL');
    await doomed.exit;
    await (await ana.sit(survivor)).play(...first.cells.slice(100));
    await (await bo.sit()).play(...first.cells);
    expect(scores(await bo.see())).toEqual(['over', 3, 2]);

    const other = await start();
    const second = await playHalf(other);
    await stopRedis();
    await expectLinked(line, false);
    await (await bo.sit()).play(...second.cells);
    await second.game.play(...second.cells.slice(100));
    const answers = await Promise.all([ana.see(other), bo.see()]);
    expect(answers.map(scores)).toEqual(Array(2).fill(['over', 5, 5]));

    startRedis(port);
    await expectLinked(line, true);
    await playHalf(other);
  },
  120_000,
);
