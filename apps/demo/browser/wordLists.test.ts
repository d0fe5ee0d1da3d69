import { axeViolations, button, expect, game, link, pick, test } from './site.js';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, hasFixedDeals: false });

const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const workbook = (name) => new URL(`files/${name}`, import.meta.url).pathname;
const played = (page) => page.getByRole('table').last().locator('tbody tr');
const leftOut = (page) => page.getByRole('table', { name: /left out/ }).locator('tbody tr');

async function openWords(page, chosen) {
  await page.goto('/#/hangman/words');
  await pick(page, () => button(page, 'Choose a file…').tap(), chosen);
}

async function usePasted(page, text) {
  await page.getByLabel('Or paste the words').fill(text);
  await button(page, 'Check the list…').tap();
  await button(page, 'Use these words').press('Enter');
}

async function answer(page, question, option) {
  await expect(page.getByRole('heading', { name: question })).toBeFocused();
  await page.getByRole('radio', { name: option }).tap();
  await button(page, 'Next').tap();
}

test('a teacher answers one question at a time, and can go back', async ({ page }) => {
  // "кот,дом" and "лес,сад" in Windows-1251.
  await openWords(page, file('list.csv', Buffer.from('eaeef22ce4eeec0aebe5f12cf1e0e4', 'hex')));
  const picked = page.getByRole('radio', { checked: true });
  await expect(picked).toHaveAccessibleName(/1252.*êîò/);
  await page.getByLabel('Language').selectOption('uk');
  await expect(picked).toHaveAccessibleName(/1251.*кот, дом/);
  await button(page, 'Next').dblclick();
  expect(await axeViolations(page)).toEqual([]);
  await answer(page, /first line a heading/, /^No/);
  await answer(page, /words to guess/, /Column 2.*дом, сад/);
  await answer(page, /clues/, /Column 1/);
  await expect(played(page)).toHaveText([/^ДОМкот/, /^САДлес/]);
  await expect(page.getByText('А Б В Г Ґ Д')).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Back').tap();
  await answer(page, /clues/, /^None/);
  await expect(played(page)).toHaveText(['ДОМEdit', 'САДEdit']);
  await button(page, 'Cancel').tap();
  await expect(button(page, 'My list')).toHaveCount(0);
});

test('words are unticked and mended, and played by the rules of a class', async ({ page }) => {
  const list = 'Palabra;Pista\nniño;Pequeño\nAnimales;\ndar [algo];<b>Regalar</b>';
  await openWords(page, file('clase.csv', Buffer.from(list)));
  await answer(page, /Which language/, 'Turkish');
  await page.getByLabel('ANİMALES', { exact: true }).uncheck();
  await page.getByLabel('Language').selectOption('es');
  await button(page, 'Edit dar [algo]').tap();
  await button(page, 'OK').tap();
  await expect(page.getByRole('dialog')).toContainText('only letters');
  await page.getByLabel('Word', { exact: true }).fill('dar');
  await button(page, 'OK').tap();
  await expect(played(page)).toHaveText([/^DAR<b>Regalar<\/b>/, /^NIÑOPequeño/, /^ANIMALES/]);
  await expect(leftOut(page)).toHaveCount(0);
  await button(page, 'Use these words').press('Enter');

  await page.getByLabel('Picture').selectOption('balloons');
  await page.getByLabel('Misses for a word').selectOption('3');
  await page.getByLabel('Go on after').check();
  await page.getByLabel('Let the player stop').uncheck();
  await link(page, 'Play').press('Enter');
  await page.reload();
  await button(page, 'Start').press('Enter');
  await expect(page.locator('[data-letter="Ñ"]')).toBeVisible();
  await expect(page.locator('[data-balloon]')).toHaveCount(3);
  for (const letter of 'XYZ') await button(page, letter).tap();
  await expect(button(page, 'Next word')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Stop/ })).toHaveCount(0);
  await expect(game(page)).toContainText('1 of 2');
});

test('a workbook opens a sheet at a time, off the main thread', async ({ page }) => {
  const worker = page.waitForEvent('worker', (each) => each.url().includes('workbook'));
  await openWords(page, workbook('words.xlsx'));
  await worker;
  await answer(page, /first line a heading/, /^Yes/);
  await answer(page, /words to guess/, /^All of them/);
  await expect(played(page)).toHaveText([/^HERONBirds/, /^CHISELTools/, /^ROBINBirds/]);
  await page.getByLabel('Sheet').selectOption('Türkçe');
  await answer(page, /numbers in column 2/, /^How common/);
  await answer(page, /Which language/, 'Turkish');
  await expect(played(page)).toHaveText([/^KİR/, /^KIR/]);
  await button(page, 'Use these words').press('Enter');
  await expect(page.getByText('words.xlsx: 2 words')).toBeVisible();

  await openWords(page, workbook('awkward.xlsx'));
  await expect(played(page)).toHaveText([/^HERON/, /^ROBIN/, /^FINCH/]);
  await expect(leftOut(page)).toHaveText([/^2#N\/A/, /^3=B3/]);
});

test('an own list is played whole, and a new one starts a new match', async ({ page }) => {
  await page.goto('/#/hangman/words');
  await usePasted(page, [...'abcdefghijklmno'].map((letter) => `${letter}a`).join('\n'));
  await link(page, 'Play').press('Enter');
  await button(page, 'Start').press('Enter');
  await expect(game(page)).toContainText('1 of 15');
  await page.keyboard.type('uvwxyz');
  await expect(game(page)).toHaveAttribute('data-status', 'lost');
  await link(page, 'Menu').tap();
  await link(page, 'Words…').tap();
  await page.getByLabel('Or paste the words').fill('cat dog');
  await link(page, 'Play').press('Enter');
  await answer(page, /between the columns/, /^A space/);
  await button(page, 'Use these words').press('Enter');
  await link(page, 'Play').press('Enter');
  await button(page, 'Start').press('Enter');
  await expect(game(page)).toContainText('1 of 2');
});

test('the levels, the points and the last keys are in view, match after match', async ({
  page,
}) => {
  const whole = { ratio: 1 };
  await page.goto('/#/hangman/words');
  await usePasted(
    page,
    `word;clue\ncat;${'A small, furry animal that purrs. '.repeat(4).slice(0, 119)}`,
  );
  await link(page, 'Play').press('Enter');
  for (let match = 0; match < 2; match++) {
    await expect(button(page, 'Hard')).toBeInViewport(whole);
    await expect(button(page, 'Start')).toBeInViewport(whole);
    await button(page, 'Start').press('Enter');
    await expect(page.locator('[data-points]')).toBeInViewport(whole);
    await expect(page.locator('[data-letter="Z"]')).toBeInViewport(whole);
    await page.keyboard.type('uvwxyz');
    await expect(page.getByLabel('Your name')).toBeInViewport();
    await button(page, 'New match').tap();
  }
});

test('scores in a code page are asked about, and a workbook of words has none', async ({
  page,
}) => {
  await page.goto('/#/hangman/scores');
  const importFile = (chosen) => pick(page, () => button(page, 'Import…').tap(), chosen);
  await importFile(file('scores.csv', Buffer.from('fácil;José;CAT;12', 'latin1')));
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(/fácil, José/);
  await button(page, 'Next').tap();
  await expect(played(page)).toHaveText([/José/]);
  await importFile(workbook('words.xlsx'));
  await expect(leftOut(page).first()).toContainText('A line has four fields');
});
