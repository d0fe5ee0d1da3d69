import axe from 'axe-core';
import { expect, test } from './host.js';

const THEMES = ['classic', 'modern', 'dark', 'high-contrast'];

const root = (page) => page.locator('[data-minado="hangman"]');
const key = (page, letter) => page.locator(`[data-letter="${letter}"]`);
const primary = (page) => page.locator('[data-primary]');
const points = (page) => page.locator('[data-points]');
const show = (page, props) =>
  page.evaluate((props) => void window.mount({ component: 'Hangman', props }), props);

test.beforeEach(({ host }) => host.style(''));

async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run('#host'));
  return results.violations.map(({ id, nodes }) => `${id} in ${nodes[0].html}`);
}

test('a list is downloaded only at the start, and only in its language', async ({ page }) => {
  const lists = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => name.match(/lists\/\w+/) ?? []),
    );
  await page.evaluate(() => performance.setResourceTimingBufferSize(5000));
  await show(page, { locale: 'pt-BR' });
  expect(await lists()).toEqual([]);
  await primary(page).click();
  await expect(page.locator('[data-clue]')).toContainText('Dica: ');
  expect(await lists()).toEqual(['lists/ptBR']);
});

for (const theme of THEMES) {
  test(`${theme}: a word won, a match lost, and no axe violation`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await show(page, { theme, secret: [{ word: 'girassol', clue: 'Planta' }, 'sol'] });
    expect(await violations(page)).toEqual([]);
    await primary(page).click();
    await key(page, 'X').click();
    await page.keyboard.type('giras');
    expect(await violations(page)).toEqual([]);
    await page.keyboard.type('ol\nsabcdef');
    await expect(root(page)).toHaveAttribute('data-status', 'lost');
    await expect(points(page)).toHaveText('4 points');
    await expect(page.locator('.minado-stroke')).toHaveCount(6);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test('an input method and a dead key give one letter each', async ({ page }) => {
  await show(page, { secret: ['coração'] });
  await primary(page).click();
  const ime = await page.context().newCDPSession(page);
  const unidentified = () =>
    ime.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Unidentified',
      windowsVirtualKeyCode: 229,
    });
  const compose = async (text) => {
    await unidentified();
    const end = text.length;
    await ime.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
  };
  const message = page.locator('[data-message]');

  await unidentified();
  await ime.send('Input.insertText', { text: 'r' });
  await compose('~');
  await expect(message).toHaveText('Yes! R fills 1 place.');
  await ime.send('Input.insertText', { text: 'ã' });
  await expect(message).toHaveText('Yes! A fills 2 places.');
  await compose('x');
  await compose('xc');
  await ime.send('Input.insertText', { text: 'xc' });
  await expect(message).toHaveText('Yes! C fills 2 places.');
  await expect(points(page)).toHaveText('4 points');
  await expect(page.getByRole('textbox')).toHaveValue('');
});

test('arrows move among the keys without scrolling the page', async ({ host, page }) => {
  await host.style('height: 3000px');
  await show(page, { secret: ['ink'] });
  await primary(page).click();
  for (const name of ['Tab', 'ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(name);
  await expect(key(page, 'I')).toHaveAttribute('data-state', 'hit');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a double click on "Stop here" leaves the result on show', async ({ page }) => {
  await show(page, { secret: ['ox', 'cat'] });
  await primary(page).click();
  await page.keyboard.type('ox');
  await page.getByText('Stop here').dblclick();
  await expect(root(page)).toHaveAttribute('data-status', 'won');
});

test('it is styled and keeps the focus in a shadow root', async ({ page }) => {
  await page.evaluate(() => {
    const shadow = document.getElementById('host').attachShadow({ mode: 'open' });
    const container = shadow.appendChild(document.createElement('div'));
    window.mount({ component: 'Hangman', props: { secret: ['ox', 'cat'] } }, container, shadow);
  });
  await primary(page).click();
  await page.keyboard.type('ox\ncat');
  await expect(root(page)).toHaveAttribute('data-status', 'won');
  expect((await root(page).boundingBox()).width).toBe(400);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('any alphabet is won by touch, without the system keyboard', async ({ page }) => {
    await show(page, { secret: ['Straße', 'ёж'] });
    for (const letters of ['STRAẞE', 'ЁЖ']) {
      await primary(page).tap();
      await expect(page.getByRole('textbox')).not.toBeFocused();
      for (const letter of letters) await key(page, letter).tap();
    }
    await expect(root(page)).toHaveAttribute('data-status', 'won');
  });

  test('someone who types gets the field back for the next word', async ({ page }) => {
    await show(page, { secret: ['ox', 'cat'] });
    await primary(page).tap();
    // The field takes the button's place, so a tap at once would be half of a double tap.
    await page.waitForTimeout(600);
    await page.getByRole('textbox').tap();
    for (const letter of 'ox') await page.keyboard.insertText(letter);
    await primary(page).tap();
    await expect(page.getByRole('textbox')).toBeFocused();
  });

  test('the longest word fits, and keys suit fingers', async ({ page }) => {
    await show(page, { secret: ['ab'.repeat(30)], locale: 'pt-BR' });
    await primary(page).tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { width, height } = await key(page, 'A').boundingBox();
    expect(width).toBeGreaterThanOrEqual(40);
    expect(height).toBeGreaterThanOrEqual(44);
  });
});
