// The games from end to end in real WebKit and Firefox. The other tests cover the same in Chromium.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { loadHangman } from '@minado/core/hangman';
import { loadMastermind } from '@minado/core/mastermind';
import { formatEvf, loadGame, replayOf } from '@minado/core/replay';
import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { ENGINE_NAMES } from './drivers.js';
import { test } from './site.js';

const cell = (x, y) => `[data-x="${x}"][data-y="${y}"]`;
const status = (game, value) => `[data-minado="${game}"][data-status="${value}"]`;
const keptSave = (site, game) =>
  site.run((key) => JSON.parse(localStorage.getItem(key)).data.save, `minado:${game}-game`);
const cellsOn = (site) =>
  site.run(() => [...document.querySelectorAll('[data-x]')].map(({ dataset }) => dataset.state));
const cellsOf = (game) =>
  Array.from({ length: 81 }, (_, i) => [i % 9, Math.floor(i / 9)]).map(([x, y]) => ({
    x,
    y,
    isMine: game.layout()[y][x] === '*',
  }));

/** Opens the middle cell, and returns a copy of the game that it deals. */
async function begin(site) {
  await site.click(cell(4, 4));
  await site.find(status('minesweeper', 'playing'));
  return loadGame(await keptSave(site, 'minesweeper'));
}

for (const engine of ENGINE_NAMES) {
  test.describe(engine, () => {
    test.use({ engine });

    test('Minesweeper is won across a reload, signed, and opened again from a file', async ({
      site,
    }, info) => {
      await site.open('#/');
      const twin = await begin(site);
      const mine = cellsOf(twin).find(({ isMine }) => isMine);
      const { driver } = site;
      // WebKit's driver never releases the right button, so it flags as a Mac does.
      const flag = driver.actions().move({ origin: await site.find(cell(mine.x, mine.y)) });
      await (engine === 'webkit'
        ? flag.keyDown(Key.CONTROL).click().keyUp(Key.CONTROL)
        : flag.contextClick()
      ).perform();
      await site.find(`${cell(mine.x, mine.y)}[data-state="flag"]`);
      const before = await cellsOn(site);
      await site.reload();
      await expect.poll(() => cellsOn(site)).toEqual(before);

      for (const { x, y, isMine } of cellsOf(twin)) {
        if (isMine || twin.cellAt(x, y) !== 'covered') continue;
        twin.reveal(x, y);
        await site.click(cell(x, y));
      }
      await site.find(status('minesweeper', 'won'));
      await site.find('[role="dialog"] input').sendKeys(`Zoë ${engine}`, Key.ENTER);
      await site.expectCount('[role="dialog"] input').toBe(0);
      await site.reload();
      await site.choose('Game', 'Best Times');
      await site.expectText('[role="dialog"]').toContain(`Zoë ${engine}`);
      await site.type(Key.ESCAPE);

      const recording = info.outputPath('game.evf');
      writeFileSync(recording, formatEvf(replayOf(twin), { player: 'Ana' }));
      await site.choose('Game', 'Open a File');
      await site.pickFile(recording);
      await site.expectText('[data-part="name"]').toBe('Ana');
    });

    test("the window's menu deals a no-guess board, and a worker gives its hint", async ({
      site,
    }) => {
      await site.open('#/');
      await site.choose('Game', 'Intermediate');
      await site.expectCount('[data-x]').toBe(256);
      await site.choose('Game', 'No Guessing');
      await site.expectCount('[role="menu"]').toBe(0);
      await begin(site);
      const answers = await site.run(() => window.workerAnswers);
      await site.choose('Help', 'Hint');
      await site.expectText('[data-hint-card]').toMatch(/\d/);
      expect(await site.find('[data-hint-card]').isDisplayed()).toBe(true);
      await site.expectCount('[data-hint]').toBeGreaterThan(0);
      expect(await site.run(() => window.workerAnswers)).toBeGreaterThan(answers);
    });

    test("Hangman plays a teacher's file, across a reload", async ({ site }, info) => {
      const list = info.outputPath('list.csv');
      writeFileSync(list, '\uFEFFword;clue\r\nmaçã;a fruit\r\nheron;a bird\r\n');
      await site.open('#/hangman/words');
      await site.press('Choose a file…');
      await site.pickFile(list);
      await site.click('//label[normalize-space()="English"]');
      await site.press('Next');
      await site.press('Use these words');
      await site.expectText('main').toContain('list.csv');
      await site.open('?again#/hangman/play');
      await site.click('[data-primary]');
      await site.find(status('hangman', 'playing'));
      const words = loadHangman(await keptSave(site, 'hangman'))
        .secret()
        .map(({ word }) => word);
      expect(words.toSorted()).toEqual(['HERON', 'MAÇÃ']);
      const [first, second] = words.map((word) => (word === 'HERON' ? 'heron' : 'mac'));
      await site.type(`z${first}`, Key.ENTER);
      await site.reload();
      await site.find(status('hangman', 'playing'));
      for (const letter of second.toUpperCase()) await site.click(`[data-letter="${letter}"]`);
      await site.find(status('hangman', 'won'));
    });

    test('Mastermind is won by keys and pegs, with a suggestion and a reload', async ({ site }) => {
      await site.open('#/mastermind');
      await site.press('Hard');
      await site.expectCount('.minado-entry .minado-pegs > span').toBe(6);
      await site.type('112233', Key.ENTER);
      await site.find('[data-guess="112233"]');
      const code = loadMastermind(await keptSave(site, 'mastermind')).code();
      await site.type(code.slice(0, 3));
      await site.reload();
      await site
        .expectText('.minado-entry .minado-pegs')
        .toMatch(new RegExp(`^${code.slice(0, 3)}`));
      await site.press('Hint');
      await site.expectText('.minado-notice').toMatch(/codes? (still )?fits?/);
      expect(await site.run(() => window.workerAnswers)).toBeGreaterThan(0);
      for (const digit of code.slice(3)) await site.click(`.minado-keys [aria-label="${digit}"]`);
      await site.press('Guess');
      await site.find(status('mastermind', 'won'));
    });

    test("the Embed page's HTML plays when it is pasted into a page of another site", async ({
      site,
    }) => {
      await site.open('#/embed');
      await site.click('//option[.="position"]');
      await site.click('//option[.="dark"]');
      await site.press('HTML');
      const html = await site.find('textarea').getAttribute('value');
      const blog = createServer((_, response) =>
        response.setHeader('content-type', 'text/html').end(`<!doctype html>${html}`),
      ).listen(0, '127.0.0.1');
      await once(blog, 'listening');
      try {
        await site.open(`http://127.0.0.1:${blog.address().port}`);
        const inGame = (selector) =>
          site.waitFor(() =>
            site.run(
              (css) => document.querySelector('minado-minesweeper').shadowRoot?.querySelector(css),
              selector,
            ),
          );
        // The dark theme's open cell, which shows that the styles' switches work in this engine.
        expect(
          await site.run(
            (tile) => getComputedStyle(tile).backgroundColor,
            await inGame(cell(0, 3)),
          ),
        ).toBe('rgb(17, 17, 34)');
        await (await inGame(cell(1, 1))).click();
        await inGame(status('minesweeper', 'lost'));
      } finally {
        blog.close().closeAllConnections();
      }
    });
  });
}
