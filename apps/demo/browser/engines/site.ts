import { test as base, expect } from '@playwright/test';
import { By, until } from 'selenium-webdriver';
import { launch } from './drivers.js';

const WAIT_MS = 15_000;

/** Runs in the page: notes its errors and its workers' answers, and keeps the file picker shut. */
function watch() {
  window.complaints = [];
  window.workerAnswers = 0;
  console.error = (...parts) => window.complaints.push(parts.join(' '));
  addEventListener('error', ({ message }) => window.complaints.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.complaints.push(`${reason}`));
  // WebDriver gives an input its file directly, and cannot close the system's dialog.
  addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault());
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => window.workerAnswers++);
    }
  };
}

/** The site in one browser, by the few actions that a player has. */
export function siteIn(driver, baseURL) {
  const find = (selector) =>
    driver.wait(
      until.elementLocated(selector.startsWith('/') ? By.xpath(selector) : By.css(selector)),
      WAIT_MS,
    );
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const expectSilence = async () => expect(await run(() => window.complaints)).toEqual([]);
  let isOpen = false;
  const site = {
    driver,
    find,
    run,
    expectSilence,
    /** WebDriver can run nothing before a page's own scripts, so errors are heard from its load on. */
    async open(path) {
      if (isOpen) await expectSilence();
      isOpen = true;
      await driver.get(new URL(path, baseURL).href);
      await run(watch);
    },
    waitFor: (condition) => driver.wait(condition, WAIT_MS),
    async reload() {
      await expectSilence();
      await driver.navigate().refresh();
      await run(watch);
    },
    click: (selector) => find(selector).click(),
    press: (name) =>
      site.click(
        `//*[self::button or self::a or @role][not(ancestor::nav)][normalize-space()="${name}" or @aria-label="${name}"]`,
      ),
    async choose(menu, item) {
      await site.press(menu);
      await site.click(`//*[@role="menu"]//*[contains(text(), "${item}")]`);
    },
    type: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    pickFile: (path) => find('input[type="file"]').sendKeys(path),
    expectText: (selector) =>
      expect.poll(() => run((css) => document.querySelector(css)?.textContent ?? '', selector)),
    expectCount: (selector) =>
      expect.poll(() => run((css) => document.querySelectorAll(css).length, selector)),
  };
  return site;
}

/** Gives each test the site in a fresh browser, and fails it if the page reported an error. */
export const test = base.extend({
  engine: ['webkit', { option: true }],
  site: async ({ engine, baseURL }, use) => {
    const { driver, close } = await launch(engine);
    try {
      const site = siteIn(driver, baseURL);
      await use(site);
      await site.expectSilence();
    } finally {
      await close();
    }
  },
});
