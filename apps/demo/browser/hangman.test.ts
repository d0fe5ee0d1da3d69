import { readFileSync } from 'node:fs';
import { loadHangman, parseScores } from '@minado/core/hangman';
import {
  axeViolations,
  button,
  expect,
  game,
  keptSave,
  link,
  pick as pickFile,
  test,
} from './site.js';

test.use({ hasFixedDeals: false });

const SAVE_KEY = 'minado:hangman';

const rows = (page) => page.locator('tbody tr');

/** Starts a match, and returns its words without accents, as read from its save. */
async function start(page) {
  await page.locator('[data-primary]').click();
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  const secret = loadHangman(await keptSave(page, 'hangman')).secret();
  return secret.map(({ word }) => word.normalize('NFD').replace(/[^A-Z]/g, ''));
}

const missesOf = (word) =>
  [...'ZQXJKWVYFBGHMPD']
    .filter((letter) => !word.includes(letter))
    .slice(0, 6)
    .join('');

const pick = (page, label, contents) =>
  pickFile(page, () => button(page, label).click(), {
    name: 'class.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(contents),
  });

const expectAccessible = async (page) => expect(await axeViolations(page)).toEqual([]);

test('a match is won across a reload, signed, and listed once', async ({ page, context }) => {
  await page.goto('/#/hangman');
  await expect(link(page, 'Leave')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Play').click();
  const [first, second, ...others] = await start(page);
  expect(others).toHaveLength(8);
  await page.keyboard.type(`${first}\n${missesOf(second)[0]}`);

  await page.reload();
  await expect(page.getByLabel('Gallows: 1 of 6 misses')).toBeVisible();
  await page.keyboard.type([second, ...others].join('\n'));
  await expect(game(page)).toHaveAttribute('data-status', 'won');
  const points = await page.locator('[data-points]').getAttribute('data-points');

  const other = await context.newPage();
  await other.goto('/#/hangman/scores');
  await expect(rows(other)).toHaveText([/Anonymous/]);
  await page.reload();
  await page.getByLabel('Your name').fill('<b>Zé</b>');
  await button(page, 'Save score').click();
  await expect(page.getByText('Saved in the scores as <b>Zé</b>.')).toBeVisible();
  await expect(rows(other)).toHaveText([new RegExp(`^1<b>Zé</b>Easy10.*${points}$`)]);

  await link(page, 'Menu').click();
  await link(page, 'Leave').click();
  await expect(page.locator('.page')).toHaveCount(0);
});

test('each lost match is stored, and one that is given up is not', async ({ page }) => {
  await page.goto('/#/hangman/play');
  for (const level of ['Hard', 'Medium']) {
    await button(page, level).click();
    const [word] = await start(page);
    await page.keyboard.type(missesOf(word));
    await expect(game(page)).toHaveAttribute('data-status', 'lost');
    await expect(page.getByLabel('Your name')).toBeFocused();
    await button(page, 'New match').press('Enter');
    await expect(button(page, 'Start')).toBeFocused();
  }
  await page.keyboard.type(missesOf((await start(page))[0])[0]);
  await button(page, 'Give up…').click();
  await button(page, 'Give up').click();
  await link(page, 'Scores').click();
  await expect(rows(page)).toHaveText(['1AnonymousSign…Hard0-6', '2AnonymousSign…Medium0-6']);
});

test.describe('in Portuguese, on a phone', () => {
  test.use({ locale: 'pt-BR', viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a teacher's list is explained, remembered and played", async ({ page }) => {
    await page.goto('/#/hangman/play');
    await link(page, 'Palavras…').tap();
    await pick(page, 'Escolher arquivo…', Buffer.from('pão-de-ló;4\r\n\r\nr2d2;5', 'latin1'));
    await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(
      /1252.*pão-de-ló/,
    );
    await expectAccessible(page);
    await button(page, 'Avançar').tap();
    await page.getByLabel('A frequência da palavra').tap();
    await button(page, 'Avançar').tap();
    await expect(page.getByRole('alert')).toContainText('Não há palavras');
    const leftOut = page.getByRole('table', { name: /de fora/ }).locator('tbody tr');
    await expect(leftOut).toHaveText([/^1pão-de-ló.*hífen/, /^3r2d2.*só pode ter letras/]);
    await expectAccessible(page);
    await page.getByLabel('Aceitar espaços, hifens').check();
    await expect(leftOut).toHaveCount(1);
    await button(page, 'Usar estas palavras').tap();
    await link(page, 'Jogar').tap();
    await button(page, 'Difícil').tap();

    await page.reload();
    await expect(page.getByText('class.txt: 1 palavra')).toBeVisible();
    const [frame, menu] = [await game(page).boundingBox(), await link(page, 'Menu').boundingBox()];
    const lastKey = await button(page, 'Z').boundingBox();
    expect(lastKey.y + lastKey.height).toBeLessThan(Math.min(frame.y + frame.height, menu.y));
    await button(page, 'Começar').tap();
    for (const letter of 'PAODEL') await button(page, letter).tap();
    await expect(page.locator('[data-points]')).toHaveText('9 pontos');
    await expect(page.getByLabel('Seu nome')).toBeInViewport();
  });
});

test('a list can be pasted or dropped, and a bad file leaves it in place', async ({ page }) => {
  await page.goto('/#/hangman/words');
  await page.getByLabel('Or paste the words').fill('cat\ndog');
  await button(page, 'Check the list…').click();
  await button(page, 'Use these words').click();
  await expect(page.getByText('Pasted list: 2 words')).toBeVisible();

  const drop = (text, times) =>
    page.evaluate(
      ([text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], 'birds.txt'));
        dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
      },
      [text, times],
    );
  await drop('owl\n', 1);
  await button(page, 'Use these words').click();
  await drop('hen\n', 3_000_000);
  await expect(page.getByRole('alert')).toContainText('too large');
  await drop('PK\x03\x04', 1);
  await expect(page.getByRole('alert')).toContainText('This file is damaged');
  await expect(page.getByText('birds.txt: 1 word')).toBeVisible();

  await button(page, 'Forget my list').click();
  await button(page, 'OK').click();
  await link(page, 'Play').click();
  expect(await start(page)).toHaveLength(10);
});

test('scores are imported once, and export as they read back', async ({ page }) => {
  const file = 'FÁCIL;Ana;SOL ,;5\nmedio;=1+1;;-6\nmedio;=1+1;;-6\nexpert;Bia;;1\n';
  await page.goto('/#/hangman/scores');
  await pick(page, 'Import…', file);
  await expect(page.getByText('3 scores added.')).toBeVisible();
  await expect(rows(page).first()).toHaveText('4expertThe level is easy, medium or hard.');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const exported = readFileSync(await (await download).path());
  expect(String(exported)).toContain("MEDIUM;'=1+1;;-6");
  expect(parseScores(exported).scores).toEqual(parseScores(file).scores);
  await pick(page, 'Import…', exported);
  await expect(page.getByText('0 scores added, 3 already here.')).toBeVisible();

  await button(page, 'Medium').click();
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'Clear…').click();
  await button(page, 'OK').click();
  await expect(page.getByText('No matches yet')).toBeVisible();
});

test('a broken save is set aside, and a new match offered', async ({ page }) => {
  await page.addInitScript((key) => {
    const data = { id: 'a', game: 'hangman.1.cut' };
    localStorage.setItem(key, JSON.stringify({ version: 1, data }));
  }, SAVE_KEY);
  await page.goto('/#/hangman/play');
  await expect(game(page)).toHaveAttribute('data-status', 'ready');
  const kept = await page.evaluate((key) => localStorage.getItem(`${key}:unreadable:1`), SAVE_KEY);
  expect(kept).toContain('hangman.1.cut');
});
