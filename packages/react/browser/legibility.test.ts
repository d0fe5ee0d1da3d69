import { expect, pixelsOf, test } from './host.js';

const STATES = [
  'covered',
  'flag',
  'question',
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  'mine',
  'exploded',
  'wrong-flag',
];
const SIDE = 32;

/** Each state's pixels in greyscale. */
async function greyCells(page, theme) {
  await page.addStyleTag({
    content: `#host { width: ${SIDE}px; filter: grayscale(1); } #host > * { display: flex; }`,
  });
  await page.evaluate(
    ([states, theme]) => {
      for (const state of states) {
        const container = document
          .getElementById('host')
          .appendChild(document.createElement('div'));
        window.mount({ component: 'Cell', props: { state, theme, scale: 2 } }, container);
      }
    },
    [STATES, theme],
  );
  const greys = (await pixelsOf(page.locator('#host'))).all.map((color) =>
    Number.parseInt(color.slice(5), 16),
  );
  return STATES.map((_, i) => greys.slice(i * SIDE * SIDE, (i + 1) * SIDE * SIDE));
}

for (const [theme, forcedColors, colorScheme] of [
  ['modern', 'none'],
  ['dark', 'none'],
  ['high-contrast', 'none'],
  ['classic', 'active', 'light'],
  ['dark', 'active', 'dark'],
]) {
  test(`in ${theme} with forced colours ${forcedColors}, states differ without hue`, async ({
    host: _,
    page,
  }) => {
    await page.emulateMedia({ forcedColors, colorScheme });
    const cells = await greyCells(page, theme);
    const difference = (a, b) =>
      cells[a].filter((grey, i) => Math.abs(grey - cells[b][i]) > 48).length;
    const alike = STATES.flatMap((first, a) =>
      STATES.slice(0, a).flatMap((second, b) =>
        difference(a, b) < 20 ? `${first} ${second}` : [],
      ),
    );
    expect(alike).toEqual([]);
    expect(difference(STATES.indexOf('wrong-flag'), STATES.indexOf('mine'))).toBeGreaterThan(150);
  });
}

test("forced colours replace the theme's", async ({ host, page }) => {
  await host.show({}, { theme: 'modern' });
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect(host.root).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(host.cell(0, 0)).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('with reduced motion, nothing has a transition', async ({ host, page }) => {
  await host.show({}, { theme: 'modern' });
  const moving = () =>
    host.root
      .locator('*')
      .evaluateAll(
        (all) =>
          all.filter((element) => getComputedStyle(element).transitionDuration !== '0s').length,
      );
  expect(await moving()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});

test('a custom theme recolours the pixel art', async ({ host }) => {
  await host.show({}, { theme: { covered: '#123456', light: '#abc' } });
  const corners = async () => {
    const { at } = await pixelsOf(host.cell(0, 0));
    return [at(8, 8), at(0, 0), at(15, 15)];
  };
  await expect.poll(corners).toEqual(['#123456', '#aabbcc', '#808080']);
});
