import { readFileSync } from 'node:fs';
import { measureGame, parseFile, playReplay, saveReplay } from '@minado/core/replay';
import { dailyBoard } from '@minado/core/solver';
import {
  button,
  cell,
  choose,
  clearBoard,
  downloadFrom,
  expect,
  pick,
  test,
  watchScripts,
} from './site.js';

const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

test("a game's mouse path is exported as EVF, and is watched with its cells sinking, also after a reload", async ({
  page,
}) => {
  const hasLoaded = watchScripts(page);
  await page.addInitScript(() => {
    localStorage['minado:settings'] ??= '{"version":1,"data":{"playerName":"Zoë"}}';
  });
  await page.goto(
    `/#/board/${saveReplay({ layout: ['.*..', '**..', '....'], start: { x: 3, y: 2 }, moves: [] })}`,
  );
  await cell(page, 3, 2).click();
  // A right press on a number that the left joins is one click.
  await cell(page, 2, 1).hover();
  for (const action of ['down', 'up'])
    for (const side of ['right', 'left']) await page.mouse[action]({ button: side });
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  await page.waitForTimeout(600);
  await page.mouse.up();
  for (const x of [0, 1]) await cell(page, x, 2).click();
  expect(await hasLoaded('unknown event code')).toBe(false);
  await button(page, 'Share…').click();
  const bytes = readFileSync(await downloadFrom(button(page, 'Save Recording (EVF)')));
  await button(page, 'OK').click();
  const replay = parseFile(bytes);
  expect([replay.player, measureGame(playReplay(replay)).clicks]).toEqual(['Zoë', 5]);

  await pick(page, () => choose(page, 'Game', 'Open a File'), file('game.evf', bytes));
  await expect(page.getByRole('slider')).toBeVisible();
  expect(await hasLoaded('unknown event code')).toBe(true);
  await page.reload();
  await expect(page.locator('[data-part="name"]')).toHaveText('Zoë');
  await expect(page.getByRole('slider')).toHaveValue(`${replay.moves.at(-1).time}`);
  await page.getByRole('slider').fill(`${replay.moves[2].time - 200}`);
  await expect(cell(page, 0, 0)).toHaveAttribute('data-pressed');
  const arrow = page.locator('[data-part="pointer"]');
  expect(
    Number(await arrow.evaluate(({ style }) => style.getPropertyValue('--pointer-x'))),
  ).toBeCloseTo(0.5, 0);

  bytes[9] = 11;
  await pick(page, () => button(page, 'Open a File…').click(), file('other.evf', bytes));
  await expect(page.getByRole('dialog')).toContainText(
    /rules that Minado does not have.*recursive chording/,
  );
});

test('the daily board is exported as no-guess, and so is a game from its link on a later day', async ({
  page,
}) => {
  const { layout } = dailyBoard('2030-01-31');
  let address = '/#/daily';
  for (const day of ['2030-01-31', '2030-02-01']) {
    await page.clock.setSystemTime(`${day}T12:00:00Z`);
    await page.goto(address);
    await expect(cell(page, 7, 7)).toHaveAttribute('data-start');
    await cell(page, 7, 7).click();
    await clearBoard(page, layout);
    await button(page, 'Share…').click();
    const bytes = readFileSync(await downloadFrom(button(page, 'Save Recording (EVF)')));
    expect(parseFile(bytes).dealt).toBe('no-guess');
    address = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
    expect(address).toContain('#/board/');
    await button(page, 'OK').click();
  }
});
