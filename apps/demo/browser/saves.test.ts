import { readFileSync } from 'node:fs';
import { saveReplay } from '@minado/core/replay';
import {
  axeViolations,
  button,
  cell,
  choose,
  downloadFrom,
  expect,
  expectNoBestTime,
  game,
  pick,
  test,
  watchScripts,
  winBeginner,
} from './site.js';

const BOARD = { layout: ['*...*...', '.......*', '*.......'], start: { x: 1, y: 0 }, moves: [] };
const states = (page) =>
  page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.state).join());
const clock = (page) => page.locator('[data-led="time"]');
const results = (page) => page.getByRole('region', { name: 'Results' });
const statistics = (page) => page.getByRole('link', { name: 'Statistics' }).click();

test('a game comes back after a loss, an undo and a reload; a cut-off one gets a message', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await page.goto(`/#/board/${saveReplay(BOARD)}`);
  await expect(game(page)).toHaveAttribute('data-status', 'ready');
  await page.clock.pauseAt(600_000);
  await cell(page, 1, 0).click();
  await cell(page, 0, 0).click();
  await page.keyboard.press('Control+z');
  await cell(page, 7, 1).click({ button: 'right' });
  await page.clock.runFor(11_500);
  await expect(clock(page)).toHaveAttribute('data-value', '12');
  const before = await states(page);

  await page.reload();
  await expect(clock(page)).toHaveAttribute('data-value', '12');
  expect(await states(page)).toBe(before);
  await page.clock.runFor(1000);
  await expect(clock(page)).toHaveAttribute('data-value', '13');

  await page.addInitScript(() => {
    const key = 'minado:minesweeper-game';
    localStorage.setItem(key, localStorage.getItem(key).replace(/.{9}\.\w{8}"/, '"'));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('saved game could not be read');
  await expect(game(page)).toHaveAttribute('data-status', 'ready');
});

test("a player's pause outlasts a reload, and a closed tab's game opens in the next", async ({
  page,
  context,
}) => {
  await page.goto('/');
  await cell(page, 0, 0).click();
  const before = await states(page);
  await page.keyboard.press('p');
  await page.close();
  const next = await context.newPage();
  await next.goto('/');
  await button(next, 'Resume').click();
  expect(await states(next)).toBe(before);
});

test('a friend plays the same board for no best time, and watches the replay', async ({
  page,
  browser,
}) => {
  await page.goto('/');
  await winBeginner(page);
  for (const dialog of ['New Best Time', 'Best Times'])
    await page.getByRole('dialog', { name: dialog }).getByText('OK').click();
  await expect(results(page)).toContainText(
    /Time\d+\.\d{3}\ss3BV\d+3BV\/s[\d.]+Clicks\d+Efficiency\d+%/,
  );
  const final = await states(page);
  await button(page, 'Share…').click();
  expect(await axeViolations(page)).toEqual([]);
  const [board, replay] = await page
    .getByRole('textbox')
    .evaluateAll((fields) => fields.map(({ value }) => value));

  const friend = await browser.newPage();
  await friend.goto(board);
  await expect(cell(friend, 0, 0)).toHaveAttribute('data-start');
  await winBeginner(friend);
  await expectNoBestTime(friend);
  await friend.goto(replay);
  await expect(friend.getByRole('group', { name: 'Review' })).toContainText('Certain');
  await friend.getByRole('slider').press('End');
  expect(await states(friend)).toBe(final);
  expect(await axeViolations(friend)).toEqual([]);
  await friend.goto(replay.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('cut off');
  await friend.close();
});

test("the daily board asks before ending a game, and only a day's first try is fair", async ({
  page,
}) => {
  await page.goto('/');
  await cell(page, 0, 0).click();
  await choose(page, 'Game', 'Daily Board');
  await button(page, 'Keep Playing').click();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  await choose(page, 'Game', 'Daily Board');
  await button(page, 'Give Up').click();
  await expect(cell(page, 7, 7)).toHaveAttribute('data-start');
  await cell(page, 7, 7).click();
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toContainText(
    'With help, this day’s board does not count',
  );
  await button(page, 'Cancel').press('Enter');
  await page.keyboard.press('F2');
  await expect(page.getByRole('dialog')).toContainText('giving up ends your streak');
  await button(page, 'Give Up').press('Enter');
  await choose(page, 'Game', 'Daily Board');
  await expect(page.getByText('Your result for this day: given up.')).toBeVisible();
  await expect(cell(page, 7, 7)).toHaveAttribute('data-start');
  await cell(page, 7, 7).click();
  await page.keyboard.press('F2');
  await statistics(page);
  await expect(page.getByRole('cell', { name: /Unfinished/ })).toHaveText([
    'Unfinished (help or retry)',
    'Unfinished',
  ]);
});

test('files go out and come in, by picker and by drop, and a refusal has its reason', async ({
  page,
}) => {
  await page.goto(`/#/board/${saveReplay(BOARD)}`);
  await cell(page, 1, 0).click();
  await cell(page, 0, 0).click();
  await button(page, 'Share…').click();
  const recording = await downloadFrom(button(page, 'Save Recording (RAWVF)'));
  const board = [...readFileSync(await downloadFrom(button(page, 'Save Board (MBF)')))];
  await button(page, 'OK').click();
  await choose(page, 'Game', 'Undo');
  await cell(page, 0, 0).click();
  await button(page, 'Share…').click();
  await button(page, 'Save Recording (RAWVF)').click();
  await expect(page.getByRole('alert')).toContainText('with an undo');
  await button(page, 'OK').click();

  await pick(page, () => choose(page, 'Game', 'Open a File'), recording);
  await expect(page.getByText(/fatal click/)).toBeVisible();
  const drop = async (bytes) => {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(contents)], '<b>file</b>'));
      return transfer;
    }, bytes);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  };
  await drop([...Buffer.from('Dear diary')]);
  await expect(page.getByRole('dialog', { name: '<b>file</b>' })).toContainText('You can open AVF');
  await drop(board);
  await expect(page.getByRole('slider')).toHaveCount(0);
  await expect(page.getByText('the first click can lose')).toBeVisible();
  await cell(page, 4, 0).click();
  await expect(cell(page, 4, 0)).toHaveAttribute('data-state', 'exploded');
});

test('statistics take 10,000 imported games, load the chart on demand, and export them', async ({
  page,
}) => {
  const hasLoaded = watchScripts(page);
  await page.goto('/');
  await winBeginner(page);
  expect(await hasLoaded('u-legend')).toBe(false);
  await page.goto('/#/statistics');
  await page.getByRole('button', { name: /Watch the game/ }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: /Watch the game/ }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();

  const backup = JSON.parse(readFileSync(await downloadFrom(button(page, 'Export')), 'utf8'));
  const [won] = backup.lists.history.items;
  backup.lists.history.items = Array.from({ length: 10_000 }, (_, i) => ({
    ...won,
    id: `${i}`,
    playedAt: i,
    result: i % 4 ? 'won' : 'lost',
  }));
  const file = {
    name: 'data.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  };
  await pick(page, () => button(page, 'Import…').click(), file);
  await expect(page.getByText('New Minesweeper games: 10,000')).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('.figures')).toContainText(
    'Played10,001Win rate75%Streak4Longest streak4',
  );
  await expect(page.getByRole('img', { name: /7501 wins/ }).locator('canvas')).toBeVisible();
  await expect(page.getByRole('button', { name: /Watch the game/ })).toHaveCount(10);
  expect(await axeViolations(page)).toEqual([]);
});
