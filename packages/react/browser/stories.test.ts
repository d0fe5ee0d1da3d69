import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import axe from 'axe-core';
import { type PreviewServer, preview } from 'vite';

// These run on the output of `build:storybook`.
const OUTPUT = 'storybook-static';

let server: PreviewServer;
const urlOf = ({ id, type }) =>
  `${server.resolvedUrls.local[0]}iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`;
const entries = (wanted) =>
  Object.values(JSON.parse(readFileSync(`${OUTPUT}/index.json`, 'utf8')).entries).filter(
    ({ type }) => type === wanted,
  );

test.beforeAll(async () => {
  server = await preview({
    configFile: false,
    build: { outDir: OUTPUT },
    preview: { host: '127.0.0.1', port: 0 },
  });
});
test.afterAll(() => server.close());

/** Switches entries as Storybook's sidebar does, which is far quicker than loading each. */
function show(page, { id }) {
  return page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.once('storyRendered', resolve);
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      }),
    id,
  );
}

function watchConsole(page) {
  const problems = [];
  page.on('pageerror', (error) => problems.push(`${page.url()}: ${error.message}`));
  page.on(
    'console',
    (message) => message.type() === 'error' && problems.push(`${page.url()}: ${message.text()}`),
  );
  return problems;
}

for (const half of [0, 1]) {
  test(`every story renders with no error and no axe violation, part ${half + 1}`, async ({
    page,
  }) => {
    test.setTimeout(200_000);
    const problems = watchConsole(page);
    const stories = entries('story').filter((_, i) => i % 2 === half);
    expect(stories.length).toBeGreaterThan(30);
    const content = page.locator('.sb-show-main #storybook-root > *').first();
    // It opens on the last, so that the first is a change too.
    await page.goto(urlOf(stories.at(-1)));
    await expect(content).toBeAttached();
    await page.evaluate(axe.source);
    for (const story of stories) {
      await show(page, story);
      await expect(content, story.id).toBeAttached();
      const { violations } = await page.evaluate(() =>
        window.axe.run('#storybook-root', { resultTypes: ['violations'] }),
      );
      problems.push(...violations.map(({ id, nodes }) => `${story.id}: ${id} in ${nodes[0].html}`));
    }
    expect(problems).toEqual([]);
  });
}

test('the introduction shows a game, and each component has a docs page', async ({ page }) => {
  const problems = watchConsole(page);
  await page.goto(urlOf({ id: 'introduction--docs', type: 'docs' }));
  await expect(page.getByRole('grid')).toBeVisible({ timeout: 30_000 });
  expect(problems).toEqual([]);
  const documented = entries('docs').map(({ title }) => title);
  expect(entries('story').filter(({ title }) => !documented.includes(title))).toEqual([]);
});

test("the docs describe the game's props, inherited ones included", async ({ page }) => {
  await page.goto(urlOf({ id: 'minesweeper--docs', type: 'docs' }));
  await expect(page.getByRole('row', { name: /^width/ })).toContainText('from 1 to 1000', {
    timeout: 30_000,
  });
  await expect(page.getByRole('row', { name: /^flagSwitch/ })).toContainText('Set boolean');
  await expect(page.getByRole('row', { name: /^onEnd/ })).toContainText('each ending');
});
