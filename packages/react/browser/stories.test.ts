import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import axe from 'axe-core';
import { type PreviewServer, preview } from 'vite';

// These run on the output of `build:storybook`.
const OUTPUT = 'storybook-static';

let server: PreviewServer;
const urlOf = ({ id, type }) =>
  `${server.resolvedUrls.local[0]}iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`;
const entries = () =>
  Object.values(JSON.parse(readFileSync(`${OUTPUT}/index.json`, 'utf8')).entries);

test.beforeAll(async () => {
  server = await preview({
    configFile: false,
    build: { outDir: OUTPUT },
    preview: { host: '127.0.0.1', port: 0 },
  });
});
test.afterAll(() => server.close());

test('every story renders with no error and no axe violation', async ({ page }) => {
  test.setTimeout(400_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(`${page.url()}: ${error.message}`));
  page.on(
    'console',
    (message) => message.type() === 'error' && problems.push(`${page.url()}: ${message.text()}`),
  );
  const stories = entries().filter(({ type }) => type === 'story');
  expect(stories.length).toBeGreaterThan(30);

  for (const story of stories) {
    await page.goto(urlOf(story));
    await page.locator('#storybook-root [class*="minado-"]').first().waitFor();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('#storybook-root'));
    problems.push(...violations.map(({ id, nodes }) => `${story.id}: ${id} in ${nodes[0].html}`));
  }
  expect(problems).toEqual([]);
});

test("the docs describe the game's props, inherited ones included", async ({ page }) => {
  await page.goto(urlOf({ id: 'minesweeper--docs', type: 'docs' }));
  await expect(page.getByRole('row', { name: /^width/ })).toContainText('from 1 to 1000', {
    timeout: 30_000,
  });
  await expect(page.getByRole('row', { name: /^flagSwitch/ })).toContainText('Set boolean');
  await expect(page.getByRole('row', { name: /^onEnd/ })).toContainText('each ending');
});
