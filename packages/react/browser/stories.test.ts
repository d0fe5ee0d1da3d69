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
function show(page, { id, type }) {
  return page.evaluate(
    ([storyId, viewMode]) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.once(viewMode === 'docs' ? 'docsRendered' : 'storyRendered', resolve);
        channel.emit('setCurrentStory', { storyId, viewMode });
      }),
    [id, type],
  );
}

async function problemsIn(page, shown, inspect) {
  const problems = [];
  let current = 'opening';
  page.on('pageerror', (error) => problems.push(`${current}: ${error.message}`));
  page.on(
    'console',
    (message) => message.type() === 'error' && problems.push(`${current}: ${message.text()}`),
  );
  // It opens on the last, so that the first is a change too.
  await page.goto(urlOf(shown.at(-1)));
  await page.locator('[class*="minado-"], pre').filter({ visible: true }).first().waitFor();
  await page.evaluate(axe.source);
  for (const entry of shown) {
    current = entry.id;
    await show(page, entry);
    await expect(page.locator('body'), entry.id).toHaveClass(/sb-show-main/);
    problems.push(...(await inspect()).map((problem) => `${entry.id}: ${problem}`));
  }
  return problems;
}

for (const half of [0, 1]) {
  test(`every story renders with no error and no axe violation, part ${half + 1}`, async ({
    page,
  }) => {
    test.setTimeout(300_000);
    const stories = entries('story').filter((_, i) => i % 2 === half);
    expect(stories.length).toBeGreaterThan(30);
    const inspect = async () => {
      await expect(page.locator('#storybook-root > *').first()).toBeAttached();
      const { violations } = await page.evaluate(() => window.axe.run('#storybook-root'));
      return violations.map(({ id, nodes }) => `${id} in ${nodes[0].html}`);
    };
    expect(await problemsIn(page, stories, inspect)).toEqual([]);
  });
}

test('every docs page renders with no error', async ({ page }) => {
  test.setTimeout(300_000);
  const pages = entries('docs');
  expect(pages.map(({ id }) => id)).toContain('introduction--docs');
  const inspect = async () => {
    await expect(page.locator('#storybook-docs h1').first()).toBeVisible();
    return [];
  };
  expect(await problemsIn(page, pages, inspect)).toEqual([]);
});

test("the docs describe the game's props, inherited ones included", async ({ page }) => {
  await page.goto(urlOf({ id: 'minesweeper--docs', type: 'docs' }));
  await expect(page.getByRole('row', { name: /^width/ })).toContainText('from 1 to 1000', {
    timeout: 30_000,
  });
  await expect(page.getByRole('row', { name: /^flagSwitch/ })).toContainText('Set boolean');
  await expect(page.getByRole('row', { name: /^onEnd/ })).toContainText('each ending');
});
