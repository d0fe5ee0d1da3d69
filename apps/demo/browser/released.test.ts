// What each release stored, opened as a player would. Only roles, text and the documented
// attributes are used, so that the site can be rebuilt under these tests.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseFile } from '@minado/core/replay';
import { fixturesOf, RELEASES } from '../released/fixtures.js';
import { sign, test as withServer } from './ranked.js';
import { button, cell, downloadFrom, expect, game, link, pick, test } from './site.js';

// The stored choice of English has to win over the browser's language.
test.use({ locale: 'pt-BR', hasFixedDeals: false });

// Both releases were played through the same steps. This is where they differ.
const LISTED = {
  c65e8a4: {
    bestTimes: [/^Beginner1\.460\ssPlayer One/, /^Intermediate \(no guessing\)1\.490\ssPlayer Two/],
    beginner: [/Lost0\.633\ss22/, /Won1\.460\ss21/],
    score: /Player OneEasy.*MARKET.*7$/,
    start: [4, 4],
    clue: 'Has a long neck',
    ranked: /^1Player Two.*1\.490/,
  },
  be61dd0: {
    bestTimes: [/^Beginner1\.896\ssPlayer One/, /^Intermediate \(no guessing\)6\.806\ssPlayer Two/],
    beginner: [/WonPublish…3\.237\ss12/, /Lost0\.532\ss8/, /WonPublished1\.896\ss17/],
    score: /Player OnePublishedEasy.*SCIENCE.*7$/,
    start: [0, 0],
    clue: 'Vive no rio',
    ranked: /^1Player Two \(you\).*6\.806/,
  },
};
const AWAY_MS = 60_000;
const SYMBOLS = { covered: '#', flag: 'F' };

// The chart's legend is a table too.
const rows = (page) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('cell'), hasNotText: /^(Win|Time|Average of 10)—$/ });
const secondsOf = ({ milliseconds }) => (milliseconds / 1000).toFixed(3);
const led = (page, kind) => page.locator(`[data-led="${kind}"]`);
const download = async (control) => readFileSync(await downloadFrom(control), 'utf8');

async function comeBackAfter(page, { savedAt }) {
  await page.clock.setFixedTime(Date.parse(savedAt) + AWAY_MS);
  // Games are timed by this clock, which must stand still too.
  await page.addInitScript(() => Object.defineProperty(performance, 'now', { value: () => 0 }));
}

/** Fills the browser's storage from a blank page on the site's origin, before any of its code runs. */
async function seed(page, dump, areas = ['localStorage', 'sessionStorage']) {
  await comeBackAfter(page, dump);
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('/blank');
  await page.evaluate(
    async ([dump, areas]) => {
      for (const area of areas) Object.assign(window[area], dump[area]);
      // JSON holds no typed array, so the dump spells one out.
      const revive = (_, value) =>
        value?.Int32Array === undefined ? value : Int32Array.from(value.Int32Array.split(' '));
      const opening = indexedDB.open('minado', 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('records');
        for (const { key, value } of dump.records)
          store.put(JSON.parse(JSON.stringify(value), revive), key);
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    },
    [dump, areas],
  );
}

async function expectBoard(page, { rows }) {
  const read = () =>
    page.getByRole('gridcell').evaluateAll((cells, symbols) => {
      const lines = [];
      for (const {
        dataset: { y, state },
      } of cells)
        lines[y] = (lines[y] ?? '') + (symbols[state] ?? state);
      return lines;
    }, SYMBOLS);
  await expect.poll(read).toEqual(rows);
}

async function expectInPlay(page, stood, seconds = Math.ceil(stood.milliseconds / 1000)) {
  await expectBoard(page, stood);
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  await expect(led(page, 'mines')).toHaveAttribute('data-value', `${stood.minesLeft}`);
  await expect(led(page, 'time')).toHaveAttribute('data-value', `${seconds}`);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

/** Wins only if the mines are where they were. */
async function finish(page, { layout }) {
  // A click soon after a real one would be taken for its echo, so this is tried until it holds.
  await expect(async () => {
    await page.locator('[role="gridcell"][data-state="covered"]').evaluateAll((cells, layout) => {
      for (const each of cells) if (layout[each.dataset.y][each.dataset.x] === '.') each.click();
    }, layout);
    expect(await game(page).getAttribute('data-status')).toBe('won');
  }).toPass({ timeout: 15_000 });
}

async function expectWordGames(page, release) {
  const shown = fixturesOf(release).jsonOf('shown');
  await page.goto('/#/hangman/play');
  await expect(game(page)).toContainText('Word 2 of 3 · Hard');
  await expect(game(page)).toContainText(LISTED[release].clue);
  await expect(page.locator('[data-points]')).toHaveAttribute('data-points', shown.hangman.points);
  await expect(page.locator('[data-letter][data-state="miss"]')).toHaveText('Z');
  await expect(page.locator('[data-letter][data-state="hit"]')).toHaveText('E');

  await page.goto('/#/mastermind');
  const turns = () =>
    page
      .locator('[data-guess]')
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.guess, dataset.feedback]));
  await expect.poll(turns).toEqual(shown.mastermind.turns);
  await expect(button(page, 'Counted')).toHaveAttribute('aria-pressed', 'true');
}

/** A later data file may hold more, but every setting and record of the release's is in it. */
async function expectWholeExport(page, release) {
  const dataFile = fixturesOf(release).jsonOf('data');
  await page.goto('/#/statistics');
  const exported = JSON.parse(await download(button(page, 'Export')));
  expect(exported.settings).toMatchObject(dataFile.settings);
  for (const [name, { items }] of Object.entries(dataFile.lists)) {
    expect(exported.lists[name].items, name).toHaveLength(items.length);
    for (const item of items)
      expect(
        exported.lists[name].items.find(({ id }) => id === item.id),
        name,
      ).toMatchObject(item);
  }
  // A game moves to its session's key once its page has been opened.
  const keysOf = ({ values }) => Object.keys(values).map((key) => key.replace(/-game$/, ''));
  expect(keysOf(exported)).toEqual(expect.arrayContaining(keysOf(dataFile)));
}

const servedFrom = (release) =>
  withServer.extend({
    databaseUrl: ({ databaseUrl }, use) =>
      use(fixturesOf(release).copyDatabase(dirname(databaseUrl.slice('file:'.length)))),
    expectedComplaint: 'status of 409',
  });

for (const release of RELEASES)
  test.describe(release, () => {
    const { jsonOf, pathOf, textOf } = fixturesOf(release);
    const [shown, listed] = [jsonOf('shown'), LISTED[release]];

    test('all three games go on where they stood, and every record is exported', async ({
      page,
    }) => {
      await seed(page, jsonOf('storage-custom'));
      await expectWholeExport(page, release);
      await page.goto('/#/');
      await expectInPlay(page, shown.custom);
      await finish(page, shown.custom);
      await expectWordGames(page, release);
      const { code, draft = '' } = shown.mastermind;
      await game(page).pressSequentially(`${code.slice(draft.length)}\n`);
      await expect(game(page)).toHaveAttribute('data-status', 'won');
      await expect(page.getByLabel('Your name')).toHaveValue('Player Two');
    });

    test('the settings hold, and every list shows', async ({ page }) => {
      await seed(page, jsonOf('storage-custom'));
      await page.goto('/');
      await page.getByRole('menuitem', { name: 'Game', exact: true }).click();
      await expect(page.getByRole('menuitemcheckbox', { checked: true })).toHaveText([
        'No Guessing',
        'Sound',
      ]);
      await page.getByRole('menu').getByText('Best Times').click();
      await expect(rows(page).filter({ hasText: 'Player' })).toHaveText(listed.bestTimes);
      await button(page, 'OK').click();
      await button(page, 'Options').click();
      for (const [label, value] of Object.entries({
        Theme: 'custom',
        Colour: '#3d7a3a',
        Size: '1.5',
      }))
        await expect(page.getByLabel(new RegExp(`^${label}`))).toHaveValue(value);
      for (const label of ['as dots', 'A click on a number opens', 'flag mode switch'])
        await expect(page.getByLabel(label)).toBeChecked();
      await expect(page.getByLabel('Pause while')).not.toBeChecked();
      await button(page, 'OK').click();

      await page.goto('/#/statistics/beginner');
      await expect(rows(page)).toHaveText(listed.beginner);
      await rows(page)
        .last()
        .getByRole('button', { name: /Watch the game/ })
        .click();
      await page.getByRole('slider').press('End');
      await expectBoard(page, shown.won);
      await page.goto('/#/hangman/scores');
      await expect(rows(page)).toHaveText([listed.score]);
      await page.goto('/#/hangman/words');
      await expect(page.getByText('Pasted list: 3 words')).toBeVisible();
      await page.goto('/#/mastermind/history/easy');
      await expect(rows(page)).toHaveText([/^Player Two.*Won.*3$/, /^Player One.*Won.*2$/]);
      expect(await download(page.getByRole('button', { name: /^Download XML/ }))).toBe(
        textOf('matches.xml'),
      );
    });

    test("in a new tab, a player's pause holds, and the win counts as no-guess", async ({
      page,
    }) => {
      await seed(page, jsonOf('storage-paused'), ['localStorage']);
      await page.goto('/');
      await button(page, 'Resume').click();
      await expectInPlay(page, shown.paused);
      await finish(page, shown.paused);
      await expect(page.getByRole('dialog')).toContainText(
        `Beginner (no guessing) cleared in ${secondsOf(shown.paused)}`,
      );
    });

    test("the daily board goes on, and counts as that day's first try", async ({ page }) => {
      await seed(page, jsonOf('storage-daily'));
      await page.goto('/#/daily');
      await expectInPlay(page, shown.daily);
      await finish(page, shown.daily);
      await page.goto('/#/statistics/daily');
      await expect(rows(page)).toHaveCount(1);
      await expect(rows(page)).toContainText([`Won${secondsOf(shown.daily)}`]);
    });

    test.describe('in a new browser', () => {
      test.use({ locale: 'en-US' });

      test('the data file imports whole', async ({ page }) => {
        await comeBackAfter(page, jsonOf('storage-custom'));
        await page.goto('/#/statistics');
        await pick(page, () => button(page, 'Import…').click(), pathOf('data.json'));
        await expect(page.getByText('New Minesweeper games: ')).toBeVisible();
        await page.goto('/#/');
        await expectInPlay(page, shown.custom);
        await expectWordGames(page, release);
        // The game in play is marked as assisted on import, which leaves its other fields as they were.
        await expectWholeExport(page, release);
      });

      test('the links and every address open', async ({ page }) => {
        const { board, replay } = jsonOf('links');
        await page.goto(`/${replay}`);
        await page.getByRole('slider').press('End');
        await expectBoard(page, shown.won);
        await page.goto(`/${board}`);
        await expect(cell(page, ...listed.start)).toHaveAttribute('data-start');
        await finish(page, shown.won);

        const heading = (name) => page.getByRole('heading', { name, level: 1 });
        const pages = {
          help: heading('Help'),
          hangman: link(page, 'Leave'),
          embed: heading('Embed'),
          ranking: heading('Ranking'),
          'statistics/expert-no-guess': page.getByRole('button', {
            name: 'Expert (no guessing)',
            pressed: true,
          }),
          desktop: page.getByRole('main').getByRole('link', { name: 'Minesweeper' }),
        };
        for (const [address, landmark] of Object.entries(pages)) {
          await page.goto(`/#/${address}`);
          await expect(landmark).toBeVisible();
          await expect(page).toHaveURL(new RegExp(`#/${address}`));
        }
      });
    });

    // The server runs on the real clock, so this keeps to what never expires.
    servedFrom(release)(
      'a ranked game goes on unranked, a waiting match is published, and the rankings show',
      async ({ page }) => {
        await seed(page, jsonOf('storage-ranked'));
        await page.goto('/');
        await expectInPlay(page, shown.ranked);
        await link(page, 'Ranking').click();
        await page.getByText('Your Mastermind game').locator('..').getByRole('button').click();
        await button(page, 'Choose a Name…').click();
        await sign(page, 'Player Two');
        await button(page, 'Publish as Player Two').click();
        await expect(page.getByRole('dialog')).toContainText('Player Two is number 2');
        const lists = {
          'mastermind/easy/all': [/^1Player One/, /^2Player Two \(you\)/],
          'hangman/easy': [/^1Player One.*7$/],
          'minesweeper/intermediate-no-guess/all': [listed.ranked],
        };
        for (const [address, entries] of Object.entries(lists)) {
          await page.goto(`/#/ranking/${address}`);
          await expect(rows(page)).toHaveText(entries);
        }
      },
    );
  });

test.describe('what be61dd0 was the first to store', () => {
  const { jsonOf, pathOf } = fixturesOf('be61dd0');
  const shown = jsonOf('shown');

  test('lessons and puzzles stay done, and a link to practise opens', async ({ page }) => {
    await seed(page, jsonOf('storage-custom'));
    await page.goto('/#/learn');
    await expect(page.getByRole('heading', { name: /^Lessons: 1 of/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /^Easy/ })).toContainText('With no help: 1');
    await page.goto(`/${jsonOf('links').practise}`);
    await expectBoard(page, shown.practise);
  });

  test("a game in the history keeps its mouse's path", async ({ page }) => {
    const pathIn = (file) =>
      parseFile(readFileSync(file)).pointer.map(({ time, x, y, pressing }) => [
        time,
        Math.floor(x),
        Math.floor(y),
        pressing,
      ]);
    await seed(page, jsonOf('storage-custom'));
    await page.goto('/#/statistics/beginner');
    await rows(page)
      .last()
      .getByRole('button', { name: /Watch the game/ })
      .click();
    await button(page, 'Share…').click();
    const exported = await downloadFrom(button(page, 'Save Recording (EVF)'));
    expect(pathIn(exported)).toEqual(pathIn(pathOf('recording.evf')));
  });

  servedFrom('be61dd0')('the names keep their code', async ({ page }) => {
    await seed(page, jsonOf('storage-ranked'));
    await page.goto('/#/ranking');
    await button(page, 'Your Names…').click();
    await expect(page.getByLabel('Code', { exact: true })).toHaveValue(shown.code);
    await expect(page.getByRole('dialog')).toContainText(/Player One.*Player Two/);
  });
});
