import { readFileSync } from 'node:fs';
import { sign, test as withServer } from './ranked.js';
import {
  axeViolations,
  test as base,
  button,
  cell,
  clearBoard,
  downloadFrom,
  expect,
  game,
} from './site.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const test = withServer.extend({
  /** Opens an address in another person's browser. */
  guest: async ({ browser, baseURL }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (address, options = {}, prepare = () => {}) => {
      const context = await browser.newContext({ baseURL, serviceWorkers: 'block', ...options });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', ({ message }) => errors.push(message));
      await prepare(page);
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
// The browser itself reports each request that is refused or cut off.
test.use({ expectedComplaint: 'Failed to load resource|WebSocket connection' });

async function create(page, ...choices) {
  await page.goto('/#/rooms');
  for (const choice of choices)
    await (typeof choice === 'string'
      ? page.getByRole('main').getByText(choice, { exact: true }).click()
      : choice());
  await button(page, 'Create Room').press('Enter');
  return page.locator('.room-code').textContent();
}

const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const expectPlaying = (page) => expect(game(page)).toHaveAttribute('data-status', 'playing');
const expectOpened = (page) =>
  expect(page.locator('.room-game > :not([inert]) [data-state="0"]').first()).toBeVisible();
const blockSockets = (page) =>
  page
    .route('**/api/socket/**', (route) => route.abort())
    .then(() => page.routeWebSocket(/socket/, (line) => line.close()));

test('a race is run with a reload, a dropped line and no sockets, and has replays and a rematch', async ({
  page,
  guest,
  secret,
}) => {
  const code = await create(page);
  expect(await axeViolations(page)).toEqual([]);
  await sign(page, '<b>Ana</b>');
  const bo = await guest('/#/rooms', PHONE, blockSockets);
  await bo.getByLabel('Room code').fill(` ${code.toLowerCase()}`);
  await bo.getByLabel('Room code').press('Enter');
  await sign(bo, 'Bo');
  await expect(row(page, 'Bo')).toBeVisible();
  await button(page, 'Start').click();
  await Promise.all([page, bo].map(expectOpened));
  await expect(page.locator('[role="gridcell"]:focus')).toHaveCount(1);
  const { layout } = await secret(`${code}-1-1`);

  const late = await guest(`/#/room/${code}`);
  await sign(late, 'Cy');
  await expect(late.getByText('You can watch it')).toBeVisible();
  await expect(game(late)).toHaveCount(0);

  await bo.reload();
  await expectOpened(bo);
  await bo.context().setOffline(true);
  await clearBoard(bo, layout);
  await clearBoard(page, layout);
  await expect(row(late, '<b>Ana</b>')).toContainText('Finished');
  await expect(bo.getByText('The room cannot be reached')).toBeVisible();
  await bo.context().setOffline(false);
  for (const each of [page, bo, late])
    await expect(each.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText([
      '<b>Ana</b>1',
      'Bo2',
    ]);
  expect(await axeViolations(bo)).toEqual([]);
  expect(await bo.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await button(late, 'Replay of Bo').click();
  await expect(late.getByRole('dialog').getByRole('grid')).toBeVisible();

  await button(page, 'Rematch').press('Enter');
  await Promise.all([bo, late].map(expectOpened));
  await expect(late.getByRole('dialog')).toHaveCount(0);
  await expect(row(bo, 'Ana').getByRole('cell').last()).toHaveText('3');
});

test('an expert race begins with its opening in view on a phone', async ({ page, guest }) => {
  const code = await create(page, () => page.getByLabel('Level').selectOption('expert'));
  await sign(page, 'Ana');
  const bo = await guest(`/#/room/${code}`, PHONE);
  await sign(bo, 'Bo');
  await expect(page.getByText('2 players')).toBeVisible();
  await button(page, 'Start').click();
  await expect(cell(bo, 15, 8)).toHaveAttribute('data-state', '0');
  await expect(cell(bo, 15, 8)).toBeInViewport();
});

test('a board is cleared together, by one who joins midway too', async ({
  page,
  guest,
  secret,
}) => {
  const code = await create(page, 'Together');
  await sign(page, 'Ana');
  await expect(row(page, 'Ana')).toBeVisible();
  await button(page, 'Start').press('Enter');
  await cell(page, 4, 4).click();
  await expectPlaying(page);
  const { layout } = await secret(`${code}-1-0`);
  const mine = layout.join('').indexOf('*');
  const [x, y] = [mine % 9, Math.floor(mine / 9)];

  const bo = await guest(`/#/room/${code}`);
  await sign(bo, 'Bo');
  await expectPlaying(bo);
  await cell(bo, x, y).click({ button: 'right' });
  await expect(cell(page, x, y)).toHaveAttribute('data-state', 'flag');
  await expect(page.getByText('Bo placed a flag')).toBeVisible();
  await cell(bo, 4, 4).hover();
  await expect(page.locator('[data-highlight="4,4"]')).toBeVisible();

  await bo.reload();
  await page.context().setOffline(true);
  await expectPlaying(bo);
  await clearBoard(bo, layout);
  await page.context().setOffline(false);
  for (const each of [page, bo]) {
    await expect(each.getByText('You cleared the board together')).toBeVisible();
    await expect(game(each)).toHaveAttribute('data-status', 'won');
  }
  await expect(row(page, 'Bo').getByRole('cell').nth(-2)).toHaveText('1');
});

test("a class plays its teacher's words, and the teacher follows on another device", async ({
  page,
  guest,
  secret,
}) => {
  const code = await create(page, 'Class', 'Hangman', async () => {
    await page.locator('#class-words').fill('heron\nmaçã');
    await page.locator('#class-words + button').click();
    await page.getByText('English', { exact: true }).click();
    await button(page, 'Next').press('Enter');
    await button(page, 'Use these words').press('Enter');
    await expect(button(page, 'Another List…')).toBeVisible();
  });
  await page.getByText('Manage the room').click();
  await button(page, 'Private Link…').click();
  const board = await guest(await page.getByRole('dialog').getByRole('textbox').inputValue());
  await button(page, 'OK').press('Enter');
  await expect(board).toHaveURL(new RegExp(`/room/${code}$`));

  const pupil = await guest(`/#/room/${code}`, { ...PHONE, locale: 'pt-BR' });
  await pupil.getByRole('textbox').fill('=Zoë');
  await pupil.getByRole('textbox').press('Enter');
  await expect(row(board, '=Zoë')).toContainText('Not started');
  await expect(pupil.locator('[data-minado]')).toBeFocused();
  const [missed, won] = (await secret(`${code}-1-1`)).secret.map(({ word }) => word);
  await pupil.locator('[data-primary]').press('Enter');
  await expectPlaying(pupil);
  await pupil.keyboard.type('zqxwkjvyb');
  await expect(row(board, '=Zoë')).toHaveText('=ZoëPlaying');
  await board.getByLabel('Show the scores').check();
  await expect(row(board, '=Zoë')).toContainText('0/2');
  await expect(board.getByText('1 word was missed')).toBeVisible();
  await pupil.reload();
  await button(pupil, 'Próxima palavra').press('Enter');
  await expect(pupil.getByText('Palavra 2 de 2').first()).toBeVisible();
  await pupil.context().setOffline(true);
  await pupil.keyboard.type(won === 'HERON' ? 'heron' : 'mac');
  await pupil.context().setOffline(false);
  await expect(board.getByText('1 of 1 finished')).toBeVisible();
  await expect(pupil.getByRole('table')).toHaveCount(0);
  expect(await axeViolations(board)).toEqual([]);
  expect(readFileSync(await downloadFrom(button(board, 'Download CSV')), 'utf8')).toContain(
    `"'=Zoë","Finished",1,2,"${missed}"`,
  );

  await button(pupil, 'Sair neste aparelho…').press('Enter');
  await button(pupil, 'OK').press('Enter');
  await expect(pupil).toHaveURL(/rooms$/);
  await pupil.goto(`/#/room/${code}`);
  await expect(pupil.getByLabel('Seu nome')).toBeVisible();

  await board.goto(`/#/room/${code}/${'0'.repeat(32)}`);
  await expect(board.getByRole('alert')).toContainText('This private link is not right');
  await board.goBack();
  await board.getByText('Manage the room').click();
  await board.getByLabel('Lock the room').click();
  await expect(board.getByLabel('Lock the room')).toBeChecked();
  await expect((await guest(`/#/room/${code}`)).getByRole('alert')).toContainText('locked');
  await button(board, 'Delete Room…').click();
  await board
    .getByRole('dialog')
    .getByRole('button')
    .filter({ hasText: /^(OK|Delete)/ })
    .press('Enter');
  await expect(page.getByRole('alert')).toContainText('No room has this code');
});

base.describe(() => {
  base.use({ expectedComplaint: 'Failed to load resource' });
  base('a copy with no server says why it has no rooms', async ({ page }) => {
    await page.goto('/#/room/ABCDEF');
    await expect(page.getByText('Rooms need a server')).toBeVisible();
  });
});
