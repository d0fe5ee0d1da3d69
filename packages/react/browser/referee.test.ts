import { setTimeout as sleep } from 'node:timers/promises';
import { createReferee, memoryStore } from '@minado/core/referee';
import { loadGame } from '@minado/core/replay';
import { test } from '@playwright/test';
import { cellIn, expect, ROOT } from './host.js';

const DELAY_MS = 150;
const layout = ['.*.*.*.*.', '*.*.*.*.*', '.*.*.*.*.'];
const SAFE = layout.flatMap((row, y) =>
  [...row].flatMap((cell, x) => (cell === '.' ? [[x, y]] : [])),
);

/** A referee 150 ms away. `line.fates` says what becomes of the next requests. */
async function serve(page, setup) {
  const endings = [];
  const onEnd = (ending) => ({ coupon: `A${endings.push(ending)}` });
  const referee = createReferee({ store: memoryStore(), begin: () => setup, onEnd });
  const line = { fates: [], isDead: false, endings };
  const held = [];
  await page.route('**/referee', async (route) => {
    const fate = line.isDead ? 'lost' : line.fates.shift();
    const body = route.request().postData();
    const deliver = () => referee.fetch(new Request('http://host.test', { method: 'POST', body }));
    await sleep(DELAY_MS / 2);
    // It reaches the server only after a later request has.
    if (fate === 'overtaken') held.push(deliver);
    if (fate === 'lost' || fate === 'overtaken') return route.abort();
    const [answer] = await Promise.all([deliver(), fate === 'doubled' && deliver()]);
    for (const late of held.splice(0)) await late();
    // The player gives up on such an answer, and has had a newer one by the time that it comes.
    await sleep(fate === 'answered late' ? 2600 : DELAY_MS / 2);
    if (fate === 'unanswered') return route.abort();
    await route.fulfill({ status: answer.status, body: await answer.text() }).catch(() => {});
  });
  return line;
}

async function open(page, component) {
  await page.goto('/');
  await page.evaluate((component) => {
    window.coupons = [];
    const onResult = ({ coupon }) => window.coupons.push(coupon);
    window.mount({ component, props: { server: '/referee', storageKey: 'promo', onResult } });
  }, component);
}

const coupons = (page) => expect.poll(() => page.evaluate(() => window.coupons));

test('with requests and answers dropped, doubled and reordered, every click counts once', async ({
  page,
}) => {
  const line = await serve(page, { game: 'minesweeper', options: { layout } });
  line.fates = ['unanswered', 'doubled'];
  await open(page, 'Minesweeper');
  await expect(page.getByRole('gridcell')).toHaveCount(27);
  const trouble = ['overtaken', 'doubled', 'unanswered', 'lost', undefined, 'answered late'];
  line.fates = [...trouble, ...trouble.slice(0, 4)];
  for (const [index, [x, y]] of SAFE.entries()) {
    await cellIn(page, x, y).click();
    if (index === 3) await cellIn(page, 1, 0).click({ button: 'right' });
    await sleep(350);
  }
  await expect(page.locator(ROOT)).toHaveAttribute('data-status', 'won');
  await coupons(page).toEqual(['A1']);
  expect(line.fates.length).toBeLessThan(4);
  expect(loadGame(line.endings[0].save()).moves()).toHaveLength(SAFE.length + 1);
});

test('on a dead line, flags show and clicks stay sunk, until the server is back after a reload', async ({
  page,
}) => {
  const line = await serve(page, { game: 'minesweeper', options: { layout } });
  await open(page, 'Minesweeper');
  await expect(page.getByRole('gridcell')).toHaveCount(27);
  line.isDead = true;
  await cellIn(page, 1, 0).click({ button: 'right' });
  for (const [x, y] of SAFE) await cellIn(page, x, y).click();
  await expect(cellIn(page, 1, 0)).toHaveAttribute('data-state', 'flag');
  await expect(page.locator('[role="gridcell"][data-pressed]')).toHaveCount(SAFE.length);
  await expect(page.getByText('Reconnecting…')).toBeVisible();

  await open(page, 'Minesweeper');
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  line.isDead = false;
  await coupons(page).toEqual(['A1']);
  await expect(page.getByText('Reconnecting…')).toHaveCount(0);
  await open(page, 'Minesweeper');
  await coupons(page).toEqual(['A1']);
});

test('a word is typed straight through a bad line', async ({ page }) => {
  const line = await serve(page, { game: 'hangman', options: { secret: ['heron'] } });
  await open(page, 'Hangman');
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('[data-minado]')).toHaveAttribute('data-status', 'playing');
  line.fates = ['unanswered', 'overtaken', 'doubled'];
  await page.keyboard.type('zheron', { delay: 60 });
  await coupons(page).toEqual(['A1']);
  expect(line.endings[0].state.misses).toEqual(['Z']);
});
