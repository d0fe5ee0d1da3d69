// Each mode with WebKit and Firefox in one room at once. Chromium's tests add the dropped lines.
import { Key } from 'selenium-webdriver';
import { clientOf } from '../../server/testing/players.js';
import { test } from '../ranked.js';
import { ENGINE_NAMES, launch } from './drivers.js';
import { siteIn } from './site.js';

const OPENED = '.room-game > :not([inert]) [data-state="0"]';

/** A game takes the focus once it has come from the server. */
const hasArrived = () => document.activeElement.closest('.room-game') !== null;

const clear = (site, layout) =>
  site.run((rows) => {
    for (const each of document.querySelectorAll('[data-x]'))
      if (rows[each.dataset.y][each.dataset.x] === '.') each.click();
  }, layout);

test('WebKit and Firefox race, clear a board together, and sit in a class', async ({
  baseURL,
  secret,
}) => {
  test.setTimeout(180_000);
  const browsers = await Promise.all(ENGINE_NAMES.map(launch));
  const sites = browsers.map(({ driver }) => siteIn(driver, baseURL));
  const [webkit, firefox] = sites;
  const both = (act) => Promise.all(sites.map(act));
  const { call } = clientOf(new URL(baseURL).origin);

  async function enter(game, mode) {
    const { code, key } = await call('rooms', { game, mode });
    const owner = (action) => call(`rooms/${code}/${action}`, { key });
    for (const [index, site] of sites.entries()) {
      await site.open(`?${mode}#/room/${code}`);
      // The name is remembered from the first room.
      await site.find('main input').sendKeys(mode === 'race' ? ENGINE_NAMES[index] : '', Key.ENTER);
      await site.find('.room');
    }
    await owner('start');
    return { owner, secretOf: (seat) => secret(`${code}-1-${seat}`) };
  }

  try {
    const race = await enter('minesweeper', 'race');
    await both((site) => site.find(OPENED));
    await webkit.reload();
    await webkit.find(OPENED);
    await clear(firefox, (await race.secretOf(1)).layout);
    await webkit.expectText('tbody').toContain('Finished');
    await clear(webkit, (await race.secretOf(1)).layout);
    await both((site) => site.expectText('.room-podium').toBe('firefox1webkit2'));

    const together = await enter('minesweeper', 'together');
    await webkit.waitFor(() => webkit.run(hasArrived));
    await webkit.click('[data-x="4"][data-y="4"]');
    await firefox.find(OPENED);
    await firefox.reload();
    await firefox.find(OPENED);
    await clear(firefox, (await together.secretOf(0)).layout);
    await both((site) => site.find('[data-minado][data-status="won"]'));

    const lesson = await enter('mastermind', 'class');
    for (const [index, site] of sites.entries()) {
      await site.waitFor(() => site.run(hasArrived));
      await site.type((await lesson.secretOf(index + 1)).code, Key.ENTER);
      await site.expectText('.room-side').toContain('your teacher has your result');
    }
    await both((site) => site.expectSilence());
  } finally {
    await Promise.all(browsers.map(({ close }) => close()));
  }
});
