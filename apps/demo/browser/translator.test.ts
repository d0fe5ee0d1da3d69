import { button, cell, choose, expect, game, link, test, winBeginner } from './site.js';

/** Does what a page translator does, at once, and notes any text that React would later miss. */
function translate() {
  window.looseText = new Set();
  new MutationObserver(() => {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (text.parentElement.closest('font, style, textarea, option, [translate="no"], svg'))
        continue;
      // React holds on to a text node only if it has siblings.
      if (Object.keys(text).some((key) => key.startsWith('__reactFiber')))
        window.looseText.add(text.data);
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  }).observe(document, { childList: true, subtree: true });
}

test('under a page translator, every page goes on and no count goes stale', async ({ page }) => {
  await page.addInitScript(translate);
  await page.goto('/');
  await cell(page, 0, 0).click();
  await choose(page, 'Help', 'Hint');
  await expect(page.getByRole('alert')).toContainText(/safe|mine|guess/i);
  await winBeginner(page);
  await button(page, 'Share…').click();
  await button(page, 'OK').click();
  await button(page, 'Replay').click();
  await expect(page.getByRole('group', { name: 'Review' })).toBeVisible();
  for (const name of ['Statistics', 'Ranking', 'Help', 'Embed']) {
    await link(page, name).click();
    await expect(page).toHaveTitle(`${name} · Minado`);
  }

  await page.goto('/#/hangman/words');
  await page.getByLabel('Or paste the words').fill('owl\nr2d2\nhen-house');
  await button(page, 'Check the list…').click();
  await button(page, 'Use these words').click();
  await link(page, 'Play').click();
  await button(page, 'Start').click();
  await page.keyboard.type('owl');
  await expect(page.locator('[data-points]')).toHaveText('4 points');
  await page.getByLabel('Your name').fill('Ana');
  await button(page, 'Save score').click();
  await link(page, 'Scores').click();
  await page.goto('/#/hangman/words');
  await button(page, 'Forget my list').click();
  await button(page, 'OK').click();

  await link(page, 'Mastermind').click();
  await game(page).pressSequentially('1212\n');
  await button(page, 'Hint').click();
  await expect(page.getByRole('button', { name: /^Try/ })).toBeVisible();
  await game(page).pressSequentially('1212\n'.repeat(7));
  await link(page, 'History').click();
  await expect(page.getByText('Played: 1')).toBeVisible();
  expect(await page.evaluate(() => [...window.looseText])).toEqual([]);
});
