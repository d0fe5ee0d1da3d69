import { readFileSync } from 'node:fs';
import { test } from './ranked.js';
import { button, expect, pick } from './site.js';

const file = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
const NOT_A_WORKBOOK = file('broken.xlsx', 'PK\x03\x04');
/** A board of two cells in MBF, with one mine. */
const BOARD = [2, 1, 0, 1, 0, 0];

/** Reading a file named `slow` lasts until `release`. */
const holdReading = (page) =>
  page.evaluate(() => {
    const { arrayBuffer } = File.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    File.prototype.arrayBuffer = async function () {
      if (this.name === 'slow') await released;
      return arrayBuffer.call(this);
    };
  });

/** A transaction that lasts until `release` keeps every other waiting. */
const holdStorage = (page) =>
  page.evaluate(async () => {
    const request = indexedDB.open('minado');
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    let isHeld = true;
    const hold = () => isHeld && Object.assign(store.get('nothing'), { onsuccess: hold });
    hold();
    Object.assign(window, { release: () => (isHeld = false) });
  });

/** What must not happen has no event to wait for. */
async function release(page) {
  await page.evaluate(() => window.release());
  await page.waitForTimeout(500);
}

const pickWith = (page, label, chosen) => pick(page, () => button(page, label).click(), chosen);

test('a list that is stored slowly does not close the file that came after it', async ({
  page,
}) => {
  await page.goto('/#/hangman/words');
  await pickWith(page, 'Choose a file…', file('birds.txt', 'owl'));
  await holdStorage(page);
  await button(page, 'Use these words').click();
  await button(page, 'Cancel').click();
  await pickWith(page, 'Choose a file…', file('pets.txt', 'cat'));
  await expect(page.getByRole('heading', { name: 'pets.txt' })).toBeVisible();
  await release(page);
  await expect(page.getByRole('heading', { name: 'pets.txt' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('birds.txt: 1 word')).toBeVisible();
});

async function openClassWords(page) {
  await page.goto('/#/rooms');
  for (const choice of ['Class', 'Hangman'])
    await page.getByRole('main').getByText(choice, { exact: true }).click();
}

test('a class takes no other file while its list is being stored', async ({ page }) => {
  await openClassWords(page);
  await pickWith(page, 'Choose a file…', file('birds.txt', 'owl'));
  await holdStorage(page);
  await button(page, 'Use these words').click();
  await expect(page.getByText('Reading the file')).toBeVisible();
  await expect(button(page, 'Cancel').or(button(page, 'Choose a file…'))).toHaveCount(0);
  await release(page);
  await expect(page.getByText('birds.txt: 1 word')).toBeVisible();
});

for (const [place, open] of [
  ['Hangman', (page) => page.goto('/#/hangman/words')],
  ['a class', openClassWords],
]) {
  test(`in ${place}, a list that is read slowly does not replace a later one`, async ({ page }) => {
    await open(page);
    await holdReading(page);
    await pickWith(page, 'Choose a file…', file('slow', 'owl'));
    await page.getByLabel('Or paste the words').fill('cat');
    await button(page, 'Check the list…').click();
    await expect(page.getByRole('heading', { name: 'Pasted list' })).toBeVisible();
    await release(page);
    await expect(page.getByRole('heading', { name: 'Pasted list' })).toBeVisible();
  });
}

test("scores that are read slowly are added, and leave a later file's refusal on show", async ({
  page,
}) => {
  await page.goto('/#/hangman/scores');
  await holdReading(page);
  await pickWith(page, 'Import…', file('slow', 'easy;Ana;CAT;5'));
  await pickWith(page, 'Import…', NOT_A_WORKBOOK);
  await expect(page.getByRole('alert')).toContainText('This file is damaged');
  await release(page);
  await expect(page.getByRole('row', { name: /Ana/ })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('This file is damaged');
});

test("a data file that is stored slowly leaves a later file's refusal on show", async ({
  page,
}) => {
  await page.goto('/#/statistics');
  await expect(page.getByText(/No games/).first()).toBeVisible();
  await holdStorage(page);
  await pickWith(page, 'Import…', file('data', readFileSync('src/statistics/golden/data-1.json')));
  await pickWith(page, 'Import…', NOT_A_WORKBOOK);
  await expect(page.getByRole('alert')).toContainText('not a Minado data file');
  await release(page);
  await expect(page.getByRole('alert')).toContainText('not a Minado data file');
});

test("a board that is read slowly does not close a later file's refusal", async ({ page }) => {
  await page.goto('/#/replay/nothing');
  await holdReading(page);
  await pickWith(page, 'Open a File…', file('slow', BOARD));
  await pickWith(page, 'Open a File…', file('diary', 'Dear diary'));
  await expect(page.getByRole('dialog', { name: 'diary' })).toBeVisible();
  await release(page);
  await expect(page.getByRole('dialog', { name: 'diary' })).toBeVisible();
  await button(page, 'OK').click();
  await pickWith(page, 'Open a File…', file('board', BOARD));
  await expect(page.getByRole('gridcell')).toHaveCount(2);
});
