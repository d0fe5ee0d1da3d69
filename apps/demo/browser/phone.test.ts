import { parseSave, saveReplay } from '@minado/core/replay';
import { dailyBoard } from '@minado/core/solver';
import { playAs, sign, test } from './ranked.js';
import {
  button,
  cell,
  choose,
  clearBoard,
  expect,
  game,
  keptSave,
  link,
  winBeginner,
} from './site.js';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function expectAllInView(page) {
  const cells = page.getByRole('gridcell');
  await expect(button(page, 'Replay')).toBeInViewport({ ratio: 1 });
  // A board can lie half a pixel off the screen's grid, which is a tenth of a small cell.
  for (const part of [cells.first(), cells.last(), page.getByRole('region', { name: 'Results' })])
    await expect(part).toBeInViewport({ ratio: 0.9 });
  const size = await page
    .getByRole('grid')
    .evaluate((grid) => grid.ariaColCount * grid.ariaRowCount);
  await expect(cells).toHaveCount(size);
}

for (const isRanked of [false, true])
  for (const level of ['beginner', 'intermediate', 'expert'])
    test(`a ${isRanked ? 'ranked' : 'casual'} ${level} game ends with all its board and its result in view`, async ({
      page,
      secret,
    }) => {
      await page.addInitScript(
        (data) => {
          localStorage['minado:settings'] ??= JSON.stringify({ version: 1, data });
        },
        { level },
      );
      await page.goto('/');
      if (isRanked) await playAs(page, 'Ana');
      await cell(page, 0, 0).tap();
      await expect(game(page)).toHaveAttribute('data-status', 'playing');
      const { layout } = isRanked ? await secret() : parseSave(await keptSave(page, 'minesweeper'));
      if (level === 'beginner') await clearBoard(page, layout);
      else
        await clearBoard(
          page,
          layout.map((row) => row.replaceAll('.', ' ').replaceAll('*', '.')),
        );
      await expect(game(page)).toHaveAttribute(
        'data-status',
        level === 'beginner' ? 'won' : 'lost',
      );
      if (level === 'beginner' && !isRanked) {
        await page.getByLabel('Your name').fill('Ana');
        await page.getByLabel('Your name').press('Enter');
        await button(page, 'OK').press('Enter');
      }
      await expectAllInView(page);
    });

test('a first visit names the site and its pages, and a best time can be named after a reload', async ({
  page,
}) => {
  await page.goto('/');
  for (const name of ['Minado', 'Learn', 'Hangman', 'Mastermind', 'Rooms'])
    await expect(link(page, name).getByText(name)).toBeInViewport({ ratio: 0.5 });
  await winBeginner(page, 'tap');
  await expect(page.getByLabel('Your name')).toBeVisible();
  await page.reload();
  for (const isNamed of [false, true]) {
    await choose(page, 'Game', 'Best Times');
    if (!isNamed) {
      await button(page, 'Anonymous…').press('Enter');
      await sign(page, 'Ana');
    }
    await expect(page.getByRole('row', { name: /Beginner/ })).toContainText('Ana');
    await button(page, 'OK').press('Enter');
    await expect(page.locator('[role="gridcell"]:focus')).toHaveCount(1);
    await page.reload();
  }
  await link(page, 'Minado').tap();
  await expect(page.getByRole('main').getByRole('link').last()).toBeInViewport();
});

test("a friend's link to today's board opens as the daily", async ({ page }) => {
  const board = dailyBoard(new Date().toISOString().slice(0, 10));
  await page.goto(`/#/board/${saveReplay({ ...board, moves: [] })}`);
  await expect(page.getByRole('heading')).toContainText('Board of');
  await expect(page.getByText('Start at the cross.', { exact: true })).toBeVisible();

  const moves = [{ type: 'reveal', ...board.start, time: 0 }];
  await page.goto(`/#/replay/${saveReplay({ ...board, moves })}`);
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('as you had seen its mines')).toBeVisible();
});

test("a lesson keeps its step and the focus, and a hint's card hides no words", async ({
  page,
}) => {
  await page.goto('/#/learn');
  await expect(button(page, 'Puzzles ↓')).toBeInViewport();
  await page.goto('/#/learn/lesson/walls');
  for (const x of [1, 3]) await cell(page, x, 1).click({ button: 'right' });
  await button(page, 'Next').press('Enter');
  await expect(page.locator('[role="gridcell"]:focus')).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toContainText('(2/2)');
  await cell(page, 3, 1).tap();
  await expect(page.locator('[data-hint="number"], [data-hint="partner"]')).toHaveCount(4);
  const card = await page.locator('[data-hint-card]').boundingBox();
  for (const words of await page.locator('.instruction, .remark, .taskbar').all()) {
    const { y, height } = await words.boundingBox();
    expect(y + height <= card.y || y >= card.y + card.height).toBe(true);
  }
});

test("a tall hint's card takes an empty remark's room, and not the instruction's", async ({
  page,
}) => {
  await page.goto('/#/learn/lesson/one-one/2');
  await button(page, 'Hint').tap();
  await expect(page.locator('[data-hint-card]')).toContainText('Step 1 of 2');
  const card = await page.locator('[data-hint-card]').boundingBox();
  for (const kept of await page.locator('.instruction, .taskbar, [data-hint="number"]').all()) {
    const { y, height } = await kept.boundingBox();
    expect(y + height <= card.y || y >= card.y + card.height).toBe(true);
  }
});

test("on its side, a phone shows a replay's controls", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const { layout, start } = dailyBoard('2030-01-31');
  const moves = [{ type: 'reveal', ...start, time: 0 }];
  await page.goto(`/#/replay/${saveReplay({ layout, start, moves })}`);
  await expect(page.getByRole('slider')).toBeInViewport({ ratio: 1 });
});
