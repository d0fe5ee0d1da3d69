import { expect, pixelsOf, test } from './host.js';

const LAYOUT = '*......./......../.......*/......*.';

/** Notes each effect as it begins, and the scripts that were asked for. */
async function watch(page) {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.evaluate(() => {
    window.effects = [];
    new MutationObserver(
      ([{ target }]) => target.dataset.effect && window.effects.push(target.dataset.effect),
    ).observe(document.body, { subtree: true, attributeFilter: ['data-effect'] });
  });
  return { scripts, seen: () => page.evaluate(() => window.effects) };
}

test('effects follow each move, hold up none, and leave the board as it would have been', async ({
  page,
  host,
}) => {
  const { seen } = await watch(page);
  await host.show({ layout: LAYOUT.split('/'), lives: 2 }, { effects: true });
  await page.locator('canvas').waitFor({ state: 'attached' });
  for (const [x, y, state] of [
    [3, 1, '0'],
    [0, 0, 'exploded'],
    [7, 3, '2'],
  ]) {
    await host.cell(x, y).click({ force: true });
    expect(await host.cell(x, y).getAttribute('data-state')).toBe(state);
  }
  expect((await seen()).map((names) => names.split(' ').at(-1))).toEqual([
    'ripple',
    'blast',
    'celebration',
  ]);
  const during = (await pixelsOf(host.root)).all;
  await expect(page.locator('canvas')).toBeHidden();
  const after = (await pixelsOf(host.root)).all;
  expect(during).not.toEqual(after);
  await page.evaluate(() => window.update({}));
  expect((await pixelsOf(host.root)).all).toEqual(after);
});

test('under reduced motion they are not even loaded', async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { scripts, seen } = await watch(page);
  await host.show({ layout: LAYOUT.split('/'), lives: 2 }, { effects: true });
  await expect(page.getByLabel('2 lives left')).toBeVisible();
  await host.cell(3, 1).click();
  expect([await seen(), scripts.filter((url) => /Effects/.test(url))]).toEqual([[], []]);
});

for (const theme of ['classic', 'modern', 'dark', 'high-contrast']) {
  test(`in ${theme}, the lives lie between the header and the cells, and a lost one looks so`, async ({
    page,
    host,
  }) => {
    await host.show({ layout: LAYOUT.split('/'), lives: 9 }, { theme, scale: 2 });
    const hearts = page.locator('[data-life]');
    const [first, face, cell] = await Promise.all(
      [hearts.first(), host.face, host.cell(0, 0)].map((each) => each.boundingBox()),
    );
    expect([
      first.y >= face.y + face.height,
      first.y + first.height <= cell.y,
      first.x >= cell.x - 6,
    ]).toEqual([true, true, true]);
    await host.cell(0, 0).click();
    const [left, lost] = [await pixelsOf(hearts.first()), await pixelsOf(hearts.last())];
    expect(left.at(11, 9)).not.toBe(lost.at(11, 9));
  });
}
