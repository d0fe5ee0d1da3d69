import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createClient } from '@libsql/client';
import { expect } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { solveOnPage } from '../browser/solve.js';
import { env, REPOSITORY, run, TARBALLS, test } from './hostApp.js';
import { writeSamples } from './samples.js';

const SIZE_TARGET = 30_000;
const TSC = join(REPOSITORY, 'node_modules/typescript/bin/tsc');
const NEXT = 'node_modules/next/dist/bin/next';
const TSC_OPTIONS =
  '--strict --module nodenext --target es2022 --jsx react-jsx --skipLibCheck'.split(' ');
const peers = (react, styled) => [
  ...['react', 'react-dom'].map((name) => `${name}@${react}`),
  ...['react', 'react-dom'].map((name) => `@types/${name}@${Number.parseInt(react, 10)}`),
  `styled-components@${styled}`,
];
const NEWEST = peers('19.3.1', '6.7.0');
const OLDEST = peers('18.2.0', '6.1.0');

/** The policy refuses a server's `style` attributes, and the sizes below show that hydrating repairs them. */
const isRefusedStyle = (text) => /inline style.*Content Security Policy/.test(text);

async function play(page, app, { hasWorkers = true } = {}) {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  const small = page.locator('#small');
  const cell = (x, y) => small.locator(`[data-x="${x}"][data-y="${y}"]`);
  // The large board grows past the server's window once it has hydrated.
  await expect(page.locator('#large [data-x="39"][data-y="0"]')).toBeAttached();
  expect(await small.boundingBox()).toMatchObject({ width: 296, height: 242 });
  await cell(2, 0).click();
  await small.getByRole('button', { name: 'Hint' }).click();
  await expect(small.getByRole('alert')).toContainText('50% safe');
  expect(workers.length > 0).toBe(hasWorkers);
  await cell(0, 1).click();
  await expect(small).toHaveAttribute('data-status', 'won');

  await page.locator('#hangman [data-primary]').click();
  await expect(page.locator('#hangman')).toHaveAttribute('data-status', 'playing');
  await page.locator('#mastermind [data-action="hint"]').click();
  await expect(page.locator('#mastermind')).toContainText('2,401');
  await expect(page.locator('#replay')).toContainText('could not be avoided');

  await page.locator('#window').getByRole('menuitem', { name: 'Game' }).click();
  await page.getByRole('menuitemradio', { name: 'Expert' }).click();
  await page.locator('#kept [data-x="1"][data-y="1"]').click({ button: 'right' });
  await expect.poll(() => page.evaluate(() => localStorage.kept)).toContain('minesweeper.');
  await page.reload();
  await expect(page.locator('#window [role="gridcell"]')).toHaveCount(480);
  await expect(page.locator('#kept [data-state="flag"]')).toHaveCount(1);
  await page.evaluate(() => localStorage.clear());
  // The browser itself reports a worker that the policy refuses.
  const isExpected = (text) => !hasWorkers && text.includes('worker-src');
  expect(app.complaints.filter((text) => !isExpected(text) && !isRefusedStyle(text))).toEqual([]);
}

/** Type-checks the app, renders it in plain Node, and hydrates it under a content security policy. */
async function renderAndPlay(page, app) {
  await app.run('node', TSC, ...TSC_OPTIONS, '--outDir', 'out', 'server.tsx', 'client.tsx');
  const render = (workerSource) => app.run('node', 'out/server.js', workerSource);
  const [first, second] = [await render('blob:'), await render('blob:')];
  expect([first.stdout, first.stderr]).toEqual([second.stdout, '']);
  expect(first.stdout).toContain('data-status="ready"');

  const config = { root: app.folder, configFile: false, logLevel: 'error' };
  await build({
    ...config,
    // React reports a hydration mismatch in attributes only in development.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      rolldownOptions: {
        input: join(app.folder, 'out/client.js'),
        output: { entryFileNames: 'client.js' },
      },
    },
  });
  writeFileSync(join(app.folder, 'dist/index.html'), first.stdout);
  writeFileSync(join(app.folder, 'dist/no-workers.html'), (await render("'none'")).stdout);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await play(page, app);
    await page.goto(`${server.resolvedUrls.local[0]}no-workers.html`);
    await play(page, app, { hasWorkers: false });
  } finally {
    await server.close();
  }
}

test('an install from git renders, hydrates and plays', async ({ page, app }) => {
  await app.run('npm', 'install', `git+${pathToFileURL(REPOSITORY)}`, ...NEWEST);
  const source = join(app.folder, 'Game.tsx');
  writeFileSync(
    source,
    readFileSync(source, 'utf8')
      .replaceAll('@minado/react', 'minado')
      .replaceAll('@minado/core', 'minado/core'),
  );
  await renderAndPlay(page, app);
});

/** Runs the app that is built in a folder, and returns its address and a way to kill it. */
async function startNext(folder, port = 0) {
  const server = spawn('node', [NEXT, 'start', '-H', '127.0.0.1', '-p', port], {
    cwd: folder,
    env,
  });
  let output = '';
  server.stdout.on('data', (text) => {
    output += text;
  });
  await expect.poll(() => output).toContain('Ready');
  const url = new URL(output.match(/http:\/\/127\.0\.0\.1:\d+/)[0]);
  return { url, kill: () => server.kill('SIGKILL') && once(server, 'exit') };
}

test("the manual's samples compile, and in Next.js its page plays and its prize is issued once", async ({
  page,
  app,
}) => {
  await app.run(
    'npm',
    'install',
    ...TARBALLS,
    ...NEWEST,
    'next@16.5.3',
    '@libsql/client@0.18.0',
    'typescript@6.0.3',
    '@types/node@20',
  );
  const samples = writeSamples(app.folder);
  expect(samples.length).toBeGreaterThan(15);
  const options = [...TSC_OPTIONS, '--module', 'preserve', '--types', 'node', '--noEmit'];
  await app.run('node', TSC, ...options, ...samples);
  const paths = samples.map((sample) => join(app.folder, sample));
  for (const [file, sign] of Object.entries({
    'app/Styles.tsx': 'next/navigation',
    'app/api/game/route.ts': '@libsql/client',
    'app/prize/page.tsx': 'PrizePage',
  }))
    cpSync(
      paths.find((path) => readFileSync(path, 'utf8').includes(sign)),
      join(app.folder, file),
    );
  rmSync(join(app.folder, 'samples'), { recursive: true });

  await app.run('node', NEXT, 'build');
  let server = await startNext(app.folder);
  try {
    const response = await page.goto(server.url.href);
    expect(await response.text()).toContain('--minado-scale');
    await play(page, app);

    await page.goto(`${server.url}prize`);
    await solveOnPage(page);
    const coupon = await page.getByText(/Your coupon is/).textContent();
    await server.kill();
    server = await startNext(app.folder, server.url.port);
    await page.reload();
    await expect(page.getByText(coupon)).toBeVisible();
    const database = createClient({ url: pathToFileURL(join(app.folder, 'prizes.db')).href });
    const { rows } = await database.execute('select coupon from coupons');
    expect(rows.map((row) => `Your coupon is ${row.coupon}.`)).toEqual([coupon]);
  } finally {
    await server.kill();
  }
});

for (const [name, versions] of Object.entries({ newest: NEWEST, oldest: OLDEST })) {
  test(`with the ${name} peers, the tarballs render, hydrate and play`, async ({ page, app }) => {
    await app.run('npm', 'install', ...TARBALLS, ...versions);
    await renderAndPlay(page, app);

    const render =
      "require('react-dom/server').renderToString(require('react').createElement(require('@minado/react').Minesweeper))";
    const { stdout } = await app.run(
      'node',
      '--input-type=commonjs',
      '--no-experimental-require-module',
      '-p',
      render,
    );
    expect(stdout.match(/role="gridcell"/g)).toHaveLength(81);
  });
}

test("under Vite's dev server, the tarballs play and give a hint", async ({ page, app }) => {
  await app.run('npm', 'install', ...TARBALLS, ...NEWEST);
  const server = await createServer({
    root: app.folder,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 4330 },
  });
  try {
    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await play(page, app);
  } finally {
    await server.close();
  }
});

test('<Minesweeper/> loads no optional feature up front, and does not grow', async ({ app }) => {
  await app.run('npm', 'install', ...TARBALLS, '--legacy-peer-deps');
  const input = join(app.folder, 'entry.js');
  writeFileSync(
    input,
    "import { Minesweeper } from '@minado/react'; globalThis.Game = Minesweeper;",
  );
  const { output } = await build({
    root: app.folder,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: { input, external: [/^react(\/|$)/, 'styled-components'] },
    },
  });

  const upFront = new Set(output.filter((chunk) => chunk.isEntry));
  for (const chunk of upFront) {
    for (const other of output) if (chunk.imports.includes(other.fileName)) upFront.add(other);
  }
  const bytes = [...upFront].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
  console.log(`<Minesweeper/> loads ${bytes} bytes gzipped; the target is ${SIZE_TARGET}.`);
  const code = [...upFront].map((chunk) => chunk.code).join();
  expect([code.includes('gridcell'), /impossible-position|menubar|unreadable/.test(code)]).toEqual([
    true,
    false,
  ]);
  expect(bytes).toBeLessThanOrEqual(SIZE_TARGET);
});

test('the tarballs are clean under publint and are-the-types-wrong', async () => {
  const tool = (name, ...args) =>
    run(REPOSITORY, join(REPOSITORY, 'packages/react/node_modules/.bin', name), ...args);
  for (const tarball of TARBALLS) {
    expect((await tool('publint', 'run', tarball, '--strict')).stdout).toContain('All good');
    expect(
      (await tool('attw', tarball, '--no-definitely-typed', '--exclude-entrypoints', 'minado.js'))
        .stdout,
    ).toContain('No problems found');
  }
});
