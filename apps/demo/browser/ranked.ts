import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure } from '@minado/core/replay';
import { sql } from 'kysely';
import { Database } from '../server/database/Database.js';
import { secretOf } from '../server/testing/players.js';
import { test as base, button, cell, clearBoard, expect, game } from './site.js';

/** The other tests have the site as plain files. These have the production server, one each. */
export const test = base.extend({
  serverSettings: [{}, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  databaseUrl: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'minado-site-'));
    await use(`file:${folder}/test.db`);
    rmSync(folder, { recursive: true });
  },
  /** Reads the secret of the game that was played last, or of the one with an id, from the server's database. */
  secret: async ({ databaseUrl }, use) => {
    const database = new Database(databaseUrl, console.error);
    await use(async (id) => {
      const moves = (await database.open()).selectFrom('game_log').select('game');
      const last = await moves.orderBy(sql`rowid`, 'desc').limit(1).executeTakeFirstOrThrow();
      return secretOf(database, id ?? last.game);
    });
    await database.close();
  },
  baseURL: async ({ databaseUrl, serverSettings }, use) => {
    const env = {
      ...process.env,
      PORT: '0',
      HOST: '127.0.0.1',
      DATABASE_URL: databaseUrl,
      ...serverSettings,
    };
    const server = spawn(process.execPath, ['server/dist/serve.js'], { env });
    await use(String(await once(server.stdout, 'data')).match(/http:\S+/)[0]);
    server.kill();
    await once(server, 'exit');
  },
});

export const rankedSwitch = (page) =>
  page.getByRole('checkbox', { name: /^(Ranked|Play ranked games)$/ });

/** Waits until the game on show is the server's. */
export const dealtBy = (page, action) =>
  Promise.all([
    page.waitForResponse((each) => each.url().endsWith('/games') && each.ok()),
    action(),
  ]);

export async function playAs(page, name) {
  await rankedSwitch(page).click();
  await dealtBy(page, () => sign(page, name));
}

/** Wins a board in a time that a person could, and returns its layout. */
export async function win(page, secret) {
  await cell(page, 0, 0).click();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  const { layout } = await secret();
  await page.waitForTimeout(40 * measure(layout).bbbv - 700);
  await clearBoard(page, layout);
  await expect(button(page, 'Replay')).toBeVisible();
  return layout;
}

export async function sign(page, name) {
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await page.getByLabel('Your name', { exact: true }).press('Enter');
}
