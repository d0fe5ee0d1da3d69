import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { dealtBy, playAs, rankedSwitch, sign, test, win } from './ranked.js';
import {
  axeViolations,
  test as base,
  button,
  cell,
  choose,
  downloadFrom,
  expect,
  game,
  hold,
  link,
  pick,
  winBeginner,
} from './site.js';

// The browser itself reports each request that is refused or cut off.
test.use({ expectedComplaint: 'Failed to load resource' });

test('a casual game calls no server, and its win leads to ranked play, the ranking and the history', async ({
  page,
  secret,
}) => {
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.goto('/');
  await winBeginner(page);
  await sign(page, 'Casual');
  await button(page, 'OK').click();
  expect(calls).toEqual([]);

  await button(page, 'Play Ranked…').press('Enter');
  await dealtBy(page, () => sign(page, '<b>Zoë</b>'));
  await expect(rankedSwitch(page)).toBeChecked();
  await page.keyboard.press('h');
  await win(page, secret);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('3BV');
  await page.reload();
  await link(page, '<b>Zoë</b> is number 1 in the ranking').click();
  await expect(page.locator('tr[aria-current]')).toContainText('<b>Zoë</b> (you)');
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Today').click();
  await page.getByRole('button', { name: /Watch the game/ }).click();
  await expect(page.locator('[data-part="name"]')).toHaveText('<b>Zoë</b>');
  await button(page, 'Close').click();
  await expect(button(page, 'Today')).toHaveAttribute('aria-pressed', 'true');

  await link(page, 'Statistics').click();
  await expect(page.getByRole('button', { name: /Watch the game/ })).toHaveCount(2);
  await expect(button(page, 'Published')).toHaveCount(1);
});

test('another level gives up the game in play, and a dead line offers unranked play', async ({
  page,
}) => {
  await page.goto('/');
  await playAs(page, 'Ana');
  const before = await cell(page, 4, 4).boundingBox();
  await cell(page, 4, 4).click();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  expect(await cell(page, 4, 4).boundingBox()).toEqual(before);
  await choose(page, 'Game', 'Expert');
  await dealtBy(page, () => button(page, 'Give Up').press('Enter'));
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  await expect
    .poll(async () => (await (await page.request.get('/api/entries?ids=1')).json()).entries)
    .toMatchObject([{ player: 'Ana' }]);

  await page.route('**/api/games', (route) => route.abort());
  await cell(page, 9, 9).click();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await button(page, 'Play Unranked').click();
  await cell(page, 9, 9).click();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
});

test('Mastermind counts a match that is given up, and a win', async ({ page, secret }) => {
  await page.goto('/#/mastermind');
  await playAs(page, 'Ana');
  const miss = async () => {
    await game(page).pressSequentially((await secret()).code === '1111' ? '2222\n' : '1111\n');
    await expect(game(page)).toHaveAttribute('data-status', 'playing');
  };
  await miss();
  await expect(page.locator('[data-action="hint"]')).toHaveCount(0);
  await button(page, 'Easy').click();
  await expect(page.getByRole('dialog')).toContainText('count as lost');
  await button(page, 'OK').press('Enter');
  await expect(game(page)).toHaveAttribute('data-status', 'ready');
  await game(page).pressSequentially('1122\n');
  await page.waitForTimeout(700);
  await game(page).pressSequentially(`${(await secret()).code}\n`);
  await link(page, 'Ana is number 1 in the ranking').click();
  await expect(page.locator('tr[aria-current]')).toContainText('1 / 2');
  await page.goto('/#/mastermind/history/easy');
  await expect(page.getByRole('row', { name: /Ana/ })).toHaveText([/Published.*Won/, /Lost/]);
});

test('a Hangman match outlasts a reload and a change of language, and is ranked by its points', async ({
  page,
  secret,
}) => {
  await page.goto('/#/hangman/play');
  await playAs(page, 'Ana');
  await page.locator('[data-primary]').click();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  const [{ word }] = (await secret()).secret;
  await button(page, 'Português').click();
  await page.reload();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  await button(page, 'English').click();
  await game(page).pressSequentially(word, { delay: 120 });
  await page.getByRole('button', { name: /^Stop/ }).click();
  await link(page, 'Ana is number 1 in the ranking').click();
  await expect(page.getByRole('columnheader', { name: 'Points' })).toBeVisible();
});

test('a name is owned, comes with a data file, and a withdrawal shows on the other device', async ({
  page,
  browser,
  baseURL,
  secret,
}) => {
  await page.goto('/');
  await playAs(page, 'Ana');
  await win(page, secret);
  await link(page, 'Statistics').click();
  const file = await downloadFrom(button(page, 'Export'));

  const other = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await other.goto('/#/ranking');
  await rankedSwitch(other).click();
  await sign(other, '\u0410na');
  await expect(other.getByRole('alert')).toContainText('is in use');
  await button(other, 'Cancel').click();
  await expect(rankedSwitch(other)).not.toBeChecked();
  await link(other, 'Statistics').click();
  await pick(other, () => other.getByRole('button', { name: /^Import/ }).click(), file);
  await expect(button(other, 'Published')).toBeVisible();
  await link(other, 'Ranking').click();
  await expect(button(other, 'Playing as Ana…')).toBeVisible();
  await other.getByRole('button', { name: /^Withdraw the game/ }).click();
  await button(other, 'OK').click();
  await expect(other.getByText('Nobody is here yet')).toBeVisible();
  await other.context().close();

  await page.reload();
  await expect(button(page, 'Removed')).toBeVisible();
});

test('the note under a won game learns that it was taken out of the ranking elsewhere', async ({
  page,
  secret,
  databaseUrl,
}) => {
  await page.goto('/');
  await playAs(page, 'Ana');
  await win(page, secret);
  await expect(page.locator('.ranked-note')).toContainText('Ana is number 1');
  execFileSync(process.execPath, ['--import', 'tsx', 'server/commands/removeEntry.ts', '1'], {
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });
  await page.reload();
  await expect(page.locator('.ranked-note')).toContainText('taken out of the ranking');
});

test('a game that is held back says why, and is listed once the operator releases it', async ({
  page,
  secret,
  databaseUrl,
}) => {
  await page.goto('/#/mastermind');
  await playAs(page, 'Ana');
  const { code } = await secret();
  // The guesses then reach the server together, however slowly they are typed.
  const send = await hold(page, '**/api/games');
  await game(page).pressSequentially(`${code === '1111' ? 2222 : 1111}\n1212\n2121\n${code}\n`);
  await send();
  await expect(page.getByText(/far faster than people play.*result 1/)).toBeVisible();
  execFileSync(process.execPath, ['--import', 'tsx', 'server/commands/admin.ts', 'release', '1'], {
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });
  await link(page, 'History').click();
  await button(page, 'Published').click();
  await expect(link(page, 'Ana is number 1 in the ranking')).toBeVisible();
});

base(
  'as plain files, the site calls no API, and the ranking page says why it is empty',
  async ({ page }) => {
    await page.goto('/');
    await cell(page, 0, 0).click();
    await link(page, 'Ranking').click();
    await expect(page.getByText('no ranking server')).toBeVisible();
  },
);

test("the Embed page's HTML plays on another site, as pasted", async ({ page }) => {
  await page.goto('/#/embed');
  await page.getByLabel('level').selectOption('expert');
  await button(page, 'HTML').click();
  const body = `<link rel="icon" href="data:,">${await page.getByLabel('Code').inputValue()}`;
  const blog = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(body),
  );
  await once(blog.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${blog.address().port}/`);
    await cell(page, 29, 15).click();
    await expect(game(page)).toHaveAttribute('data-status', 'playing');
  } finally {
    blog.close();
  }
});
