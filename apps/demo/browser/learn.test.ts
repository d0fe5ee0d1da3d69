import { readFileSync } from 'node:fs';
import { saveReplay } from '@minado/core/replay';
import { dealPuzzle, hint } from '@minado/core/solver';
import { button, cell, expect, game, link, test } from './site.js';

test('a lesson explains a wrong move and takes it back, and progress lasts and is exported', async ({
  page,
}) => {
  await page.goto('/');
  await link(page, 'Learn').click();
  await page.getByRole('link', { name: 'The 1-2 pattern' }).click();
  await cell(page, 2, 1).click();
  await expect(page.locator('.remark')).toHaveText('That is a mine, so the move was taken back.');
  await expect(page.getByRole('alert')).toHaveText(/^\s*It is the 1-2 pattern\./);
  await expect(cell(page, 2, 1)).toHaveAttribute('data-state', 'covered');
  await page.keyboard.press('f');
  await expect(link(page, 'Next lesson')).toBeFocused();

  await page.goto('/#/learn/puzzle/easy');
  const { layout, position } = dealPuzzle({ difficulty: 'easy', seed: 1 });
  const mines = layout.join('').split('*').length - 1;
  const flags = [];
  for (
    let step = hint({ rows: position, mines });
    ;
    step = hint({ rows: position, mines, flags })
  ) {
    await cell(page, step.x, step.y).click({ button: step.action === 'flag' ? 'right' : 'left' });
    if (step.action !== 'flag') break;
    flags.push(step);
  }
  await expect(button(page, 'Next puzzle')).toBeVisible();
  await link(page, 'Contents').click();
  await expect(page.getByRole('link', { name: /^Easy/ })).toContainText('With no help: 1');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Lessons: 1 of 9' })).toBeVisible();

  await link(page, 'Statistics').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Export/ }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).lists.learning).toMatchObject({
    version: 1,
    items: [
      { id: 'lesson:one-two', isFlawless: false },
      { id: 'puzzle:easy:1', isFlawless: true },
    ],
  });
});

test('a needless guess in a replay can be practised, and then played on', async ({ page }) => {
  const moves = [
    [0, 3],
    [0, 1],
  ].map(([x, y]) => ({ type: 'reveal', x, y, time: 0 }));
  const layout = ['..*...*.', '*..*..*.', '........', '........'];
  await page.goto(`/#/replay/${saveReplay({ layout, start: { x: 0, y: 3 }, moves })}`);
  await button(page, 'Practise this position').click();
  await expect(page).toHaveTitle('Learn · Minado');
  await expect(cell(page, 0, 1)).toHaveAttribute('data-state', 'covered');
  await cell(page, 2, 1).click();
  await link(page, 'Play from that position').click();
  await expect(page).toHaveTitle('Minesweeper · Minado');
  await expect(cell(page, 0, 2)).toHaveAttribute('data-state', '1');
  await cell(page, 2, 1).click();
  await page.reload();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  await expect(cell(page, 2, 1)).toHaveAttribute('data-state', '2');
});

test('the best guess ends its task, and the card about a worse one goes', async ({ page }) => {
  await page.goto('/#/learn/lesson/guessing');
  await cell(page, 0, 0).click();
  await expect(page.getByRole('alert')).toContainText('38% chance of a mine');
  await cell(page, 4, 0).click();
  await expect(page.getByText('best guess, with a 17% chance')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
