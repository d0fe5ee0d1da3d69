// What real people do: a second tab, a double tap, and coming back tomorrow.
import { dailyBoard } from '@minado/core/solver';
import { button, cell, choose, clearBoard, expect, game, link, setHidden, test } from './site.js';

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

async function useWords(page, words) {
  await page.goto('/#/hangman/words');
  await page.getByLabel('Or paste the words').fill(words);
  await button(page, 'Check the list…').click();
  await button(page, 'Use these words').click();
}

test('a second tab follows moves and levels, and a hidden tab does not pause it', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await Promise.all([page.goto('/'), other.goto('/')]);
  await choose(page, 'Game', 'Expert');
  await cell(page, 0, 0).click();
  await setHidden(page, true);
  await cell(other, 29, 15).click({ button: 'right' });
  await setHidden(page, false);
  await expect(cell(page, 29, 15)).toHaveAttribute('data-state', 'flag');
  await expect(cell(other, 0, 0)).toHaveAttribute('data-state', /\d/);
});

test('a word list from one tab is played in another, and the match follows to its one ending', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('/#/hangman/play');
  await useWords(page, 'owl');
  await expect(other.getByText('Pasted list: 1 word')).toBeVisible();
  await button(other, 'Start').click();
  await link(page, 'Continue the match').click();
  await page.keyboard.type('abcdef');
  await expect(game(other)).toContainText('The word was OWL');

  await other.keyboard.press('F2');
  await link(other, 'Scores').click();
  await button(other, 'Sign…').click();
  await other.getByLabel('Your name').fill('Ana');
  await button(other, 'OK').click();
  await expect(other.locator('.well > table tbody tr')).toHaveText(['1AnaEasy0-6']);
});

test('Close and No Guessing ask before a game in play is lost', async ({ page }) => {
  await page.goto('/');
  await cell(page, 0, 0).click();
  for (const act of [
    () => button(page, 'Close').click(),
    () => choose(page, 'Game', 'No Guessing'),
  ]) {
    await act();
    await expect(button(page, 'Give Up')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(game(page)).toHaveAttribute('data-status', 'playing');
  }
  await button(page, 'Close').click();
  await button(page, 'Give Up').click();
  await expect(page).toHaveTitle('Minado');
});

test("tomorrow, a daily board shows its own date and result, and offers today's", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  });
  await page.clock.setSystemTime('2030-01-31T12:00:00Z');
  await page.goto('/#/daily');
  await expect(cell(page, 7, 7)).toHaveAttribute('data-start');
  await cell(page, 7, 7).click();
  await page.clock.setSystemTime('2030-02-01T12:00:00Z');
  await expect(page.getByRole('heading')).toHaveText('Board of Jan 31, 2030');
  await clearBoard(page, dailyBoard('2030-01-31').layout);
  await link(page, 'Play Today’s Board').click();
  await expect(page.getByRole('heading')).toHaveText('Board of Feb 1, 2030');
  await cell(page, 7, 7).click();
  await clearBoard(page, dailyBoard('2030-02-01').layout);
  await expect(page.getByText('Your result for this day: won in')).toBeVisible();
  await page.keyboard.press('F2');
  await choose(page, 'Game', 'Daily Board');
  await expect(page.getByText('Your result for this day: won in')).toBeVisible();
  expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true);

  await link(page, 'Statistics').click();
  await expect(page.locator('.well > table tbody tr')).toHaveText([
    /^Feb 1, 2030Won/,
    /^Jan 31, 2030Won/,
  ]);
  await expect(page.locator('.figures')).toContainText('Streak2');
  await button(page, 'Remove the game of Jan 31, 2030').click();
  await button(page, 'OK').click();
  await expect(page.locator('.well > table tbody tr')).toHaveCount(1);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    async function doubleTap(page, locator) {
      await locator.scrollIntoViewIfNeeded();
      const point = await centreOf(locator);
      const session = await page.context().newCDPSession(page);
      await page.evaluate(() =>
        addEventListener('click', () => {
          window.clicks = (window.clicks ?? 0) + 1;
        }),
      );
      // The events carry their own times, so that a slow machine does not part the two taps.
      const start = Date.now() / 1000;
      for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        const touchPoints = type === 'touchStart' ? [{ x: point[0], y: point[1] }] : [];
        await session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: start + at * 0.06,
        });
        await page.waitForTimeout(60);
      }
      return page.evaluate(() => window.clicks);
    }

    test('the second half of a double tap lands on nothing', async ({ page }) => {
      await page.goto('/#/help');
      expect(await doubleTap(page, button(page, 'Close'))).toBe(1);
      await expect(game(page)).toHaveAttribute('data-status', 'ready');
      await useWords(page, 'owl');
      await link(page, 'Play').click();
      await doubleTap(page, button(page, 'Start'));
      await expect(page.getByLabel('Gallows: 0 of 6 misses')).toBeVisible();
    });

    test('the result covers no cell, and the mine that was hit is in view', async ({ page }) => {
      await page.goto('/#/daily');
      await expect(cell(page, 7, 7)).toHaveAttribute('data-start');
      await cell(page, 7, 7).tap();
      const place = dailyBoard(new Date().toISOString().slice(0, 10))
        .layout.join('')
        .lastIndexOf('*');
      const mine = cell(page, place % 16, Math.floor(place / 16));
      await mine.tap();
      await expect(page.getByRole('region', { name: 'Results' })).toBeInViewport({ ratio: 1 });
      await expect(page.getByText('Your result for this day')).toBeVisible();
      await expect(mine).toBeInViewport({ ratio: 0.9 });
      const isOnTop = mine.evaluate(
        (element, point) => document.elementFromPoint(...point) === element,
        await centreOf(mine),
      );
      expect(await isOnTop).toBe(true);
    });
  });
}

test('an Enter just after the sixth miss does not wipe the result away', async ({ page }) => {
  await useWords(page, 'owl');
  await link(page, 'Play').click();
  await button(page, 'Start').click();
  await page.keyboard.type('abcdef\n');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect(game(page)).toHaveAttribute('data-status', 'lost');
});

test('the second half of a double click on a menu item opens no cell', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('menuitem', { name: 'Game' }).click();
  await page.getByRole('menuitemradio', { name: 'Beginner' }).dblclick({ delay: 20 });
  await expect(game(page)).toHaveAttribute('data-status', 'ready');
  await expect(page.locator('[data-face]')).toHaveAttribute('data-face', 'happy');
});
