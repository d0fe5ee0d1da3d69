import { createRequire } from 'node:module';
import { cellIn, expect, pixelsOf, ROOT, test } from './host.js';

const { resolve } = createRequire(import.meta.url);
const OPTIONS = { layout: ['*........', '..*......', '.........'] };

const addCss = (content) => (page) => page.addStyleTag({ content });
const HOSTS = {
  "Tailwind's reset": (page) => page.addStyleTag({ path: resolve('tailwindcss/preflight.css') }),
  "Bootstrap's reset": (page) =>
    page.addStyleTag({ path: resolve('bootstrap/dist/css/bootstrap.css') }),
  'a tall, crowded flex row': addCss(`
    #host { display: flex; height: 600px; }
    #host::after { content: ''; flex: 1 0 2000px; }
  `),
  'a grid': addCss('#host { display: grid; height: 600px; }'),
  'loud inherited and element styles': addCss(`
    body { font: italic 30px/3 serif; color: red; letter-spacing: 4px; text-indent: 9px; text-transform: uppercase; }
    main div, main span, main button { box-sizing: content-box; margin: 3px; padding: 5px; border: 2px solid; background: pink; }
  `),
  'right-to-left text': addCss('#host { direction: rtl; width: fit-content; }'),
};

for (const theme of ['classic', 'modern']) {
  const show = async (host, page) => {
    await page.evaluate(() => void Object.defineProperty(performance, 'now', { value: () => 0 }));
    await host.show(OPTIONS, { theme, scale: 2, flagSwitch: true });
    await page.getByRole('button', { name: 'Flag mode' }).waitFor();
    await page.evaluate(() => window.game.reveal(8, 2));
    // A part that is painted again by itself has slightly other edges, so all of it is painted afresh.
    await host.style('display: none');
    await page.screenshot();
    await host.style('');
  };

  for (const [name, apply] of Object.entries(HOSTS)) {
    test(`${theme} keeps its pixels under ${name}`, async ({ host, page }) => {
      await show(host, page);
      const bare = await pixelsOf(host.root);
      await apply(page);
      const hosted = await pixelsOf(host.root);
      expect([hosted.width, hosted.all.filter((color, i) => color !== bare.all[i]).length]).toEqual(
        [bare.width, 0],
      );
    });
  }
}

for (const [name, options, props, clippedSides] of [
  ['a small board', OPTIONS, {}, 0],
  ['a fitted board', OPTIONS, { scale: 'fit' }, 0],
  ['a windowed board', { width: 100, height: 100 }, {}, 2],
]) {
  test(`${name} in a tab shown later looks as it does at once`, async ({ host, page }) => {
    await host.style('width: 400px');
    await host.show(options, props);
    // Their shading loads on first use.
    await expect(page.locator('[data-clipped]')).toHaveCount(clippedSides);
    const atOnce = await host.root.screenshot();
    await page.reload();
    await page.waitForFunction(() => window.mount);
    await host.style('display: none');
    await host.show(options, props);
    await host.style('width: 400px');
    await expect.poll(async () => atOnce.equals(await host.root.screenshot())).toBe(true);
  });
}

for (const [name, css] of Object.entries({
  scrolls: 'margin-top: 2000px',
  zooms: 'zoom: 1.7',
  rotates: 'width: 300px; margin: 200px; transform: rotate(70deg) scale(1.5)',
  'runs right to left': 'direction: rtl',
})) {
  test(`input lands on the right cell after the page ${name}`, async ({ host }) => {
    await host.show(OPTIONS);
    await host.cell(1, 0).click();
    await host.style(css);
    await host.cell(3, 1).click();
    expect(await host.moves()).toEqual(['reveal 1,0', 'reveal 3,1']);
  });
}

for (const place of ['open', 'closed', 'iframe']) {
  test(`a board in a root of its own (${place}) and one in the page are both styled and both play`, async ({
    host,
    page,
  }) => {
    await host.show(OPTIONS);
    await page.evaluate(
      ([place, options]) => {
        const outer = document.createElement(place === 'iframe' ? 'iframe' : 'div');
        outer.style.cssText = 'position: absolute; top: 300px; left: 0; border: 0';
        document.body.append(outer);
        const scope = outer.contentDocument?.body ?? outer.attachShadow({ mode: place });
        if (place === 'iframe') scope.style.margin = 0;
        const [styles, container] = [0, 1].map(() =>
          scope.appendChild(document.createElement('div')),
        );
        window.mount({ options }, container, styles);
      },
      [place, OPTIONS],
    );
    const shot = (y) => page.screenshot({ clip: { x: 0, y, width: 164, height: 111 } });
    expect((await shot(300)).equals(await shot(0))).toBe(true);

    const { x, y } = await cellIn(page.locator('#host'), 1, 0).boundingBox();
    await page.mouse.click(x + 8, y + 8);
    await page.mouse.move(x + 8, y + 308);
    await page.mouse.down();
    await page.mouse.move(x + 8, y + 324);
    await page.mouse.up();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('f');
    expect(await host.moves()).toEqual(['reveal 1,1', 'mark 2,0']);
    await expect(page.locator(`#host ${ROOT}`)).toHaveAttribute('data-status', 'playing');
  });
}

test("arrows do not scroll the page, and a host's field keeps its keys", async ({ host, page }) => {
  await host.style('height: 3000px');
  await host.show(OPTIONS);
  await page.evaluate(() => document.body.prepend(document.createElement('input')));
  await page.locator('input').pressSequentially('f c');
  await expect(page.locator('input')).toHaveValue('f c');

  for (const key of ['Tab', 'Tab', 'ArrowDown', 'PageDown', 'ArrowDown', 'End', 'f', ' ']) {
    await page.keyboard.press(key);
  }
  await expect(host.cell(8, 2)).toHaveCSS('outline-style', 'solid');
  expect([await host.moves(), await page.evaluate(() => scrollY)]).toEqual([
    ['mark 8,2', 'reveal 8,2'],
    0,
  ]);
  await page.keyboard.press('Tab');
  await expect(host.root.locator(':focus')).toHaveCount(0);
});

test('no style, storage or request leaks out of a game', async ({ host, page }) => {
  const requests = [];
  page.on('request', (request) => {
    const isOwnCode = request.resourceType() === 'script' && request.url().includes('/react/src/');
    if (!isOwnCode) requests.push(request.url());
  });
  await host.show(OPTIONS, { flagSwitch: true });
  await host.cell(0, 0).click();
  const leaks = await page.evaluate((root) => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const outside = document.querySelectorAll(`:not(${root}, ${root} *)`);
    const selectors = rules.flatMap((rule) => rule.selectorText?.replace(/::\w+/g, '') ?? []);
    return {
      hasRules: selectors.length > 20,
      global: selectors.filter((selector) =>
        [...outside].some((element) => element.matches(selector)),
      ),
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
    };
  }, ROOT);
  expect([leaks, requests]).toEqual([{ hasRules: true, global: [], stored: 0 }, []]);
});
