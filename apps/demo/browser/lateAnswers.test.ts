import { readdirSync, readFileSync } from 'node:fs';
import { saveReplay } from '@minado/core/replay';
import { rankedSwitch, sign, test } from './ranked.js';
import { button, cell, expect, game, hold, link, winBeginner } from './site.js';

test('a name that is confirmed after Cancel does not restart the next game', async ({ page }) => {
  await page.goto('/');
  await winBeginner(page);
  await sign(page, 'Ana');
  await button(page, 'OK').click();
  const answer = await hold(page, '**/api/names');
  await button(page, 'Play Ranked…').press('Enter');
  await sign(page, 'Ana');
  await button(page, 'Cancel').click();
  await button(page, 'New game').click();
  await cell(page, 0, 0).click();
  await answer();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  await expect(rankedSwitch(page)).not.toBeChecked();
});

test('a room that opens after its owner has left takes them nowhere', async ({ page }) => {
  await page.goto('/#/rooms');
  const answer = await hold(page, '**/api/rooms');
  await button(page, 'Create Room').press('Enter');
  await link(page, 'Statistics').click();
  await answer();
  await expect(page).toHaveURL(/statistics/);
});

test('a link to a board shows no other board while its own loads', async ({ page }) => {
  const offers = readdirSync('dist/assets').find(
    (name) =>
      !name.startsWith('index') && readFileSync(`dist/assets/${name}`).includes('isGiven:!0'),
  );
  const answer = await hold(page, `**/${offers}`);
  await page.goto(`/#/board/${saveReplay({ layout: ['.*.'], start: { x: 0, y: 0 }, moves: [] })}`);
  await expect(page.getByRole('status').filter({ hasText: 'Loading' })).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(0);
  await answer();
  await expect(page.getByRole('gridcell')).toHaveCount(3);
});
