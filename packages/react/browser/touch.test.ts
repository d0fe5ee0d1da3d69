import { expect, test } from './host.js';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const BOARD = '*.../..../...*';

/** Real touches, which the browser itself turns into pointer events, scrolls and long presses. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

test('a tap reveals, the switch makes it flag, and a tap on a number chords', async ({
  host,
  page,
}) => {
  await host.show(BOARD, { scale: 2, flagSwitch: true });
  await host.cell(1, 1).tap();
  await page.getByRole('button', { name: 'Flag mode' }).tap();
  await host.cell(0, 0).tap();
  await host.cell(1, 1).tap();
  expect(await host.moves()).toEqual(['reveal 1,1', 'mark 0,0', 'chord 1,1']);
});

for (const platform of ['Android', 'iOS']) {
  test(`a long press places one flag, with the events of ${platform}`, async ({ host, page }) => {
    await host.show(BOARD, { scale: 2 });
    const touch = await fingersOn(page);
    await touch('touchStart', await host.centreOf(1, 1));
    await page.waitForTimeout(700);
    await expect(host.cell(1, 1)).toHaveAttribute('data-state', 'flag');
    if (platform === 'Android') {
      const isMenuAllowed = await host
        .cell(1, 1)
        .evaluate((cell) =>
          cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
        );
      expect(isMenuAllowed).toBe(false);
    }
    await touch('touchEnd');
    await page.waitForTimeout(100);
    expect(await host.moves()).toEqual(['mark 1,1']);
  });
}

const INTERRUPTIONS = {
  'a pan': async (touch, { x, y }) => {
    for (const step of [20, 40]) await touch('touchMove', { x, y: y - step });
  },
  'a second finger on the board': (touch, first) =>
    touch('touchStart', first, { ...first, x: first.x + 32 }),
  'a second finger off the board': (touch, first) => touch('touchStart', first, { x: 340, y: 500 }),
  'a cancelled touch': (touch) => touch('touchCancel'),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} makes no move`, async ({ host, page }) => {
    await host.style('height: 3000px');
    await host.show(BOARD, { scale: 2 });
    const [touch, start] = [await fingersOn(page), await host.centreOf(1, 2)];
    // The page's timers wait, so that a busy machine cannot turn the first touch into a long press.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await touch('touchStart', start);
    await expect(host.sunk).toHaveCount(1);
    await interrupt(touch, start);
    await expect(host.sunk).toHaveCount(0);
    await page.clock.runFor(1000);
    if (name !== 'a cancelled touch') await touch('touchEnd');
    if (name === 'a pan') await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await host.moves()).toEqual([]);
  });
}
