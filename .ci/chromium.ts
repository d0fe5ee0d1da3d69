import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? candidates.find((candidate) => existsSync(candidate));
  if (path) return path;
  throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM_PATH to its executable.');
}

/** How the browser tests and the benchmarks launch the machine's own Chromium. */
export const launchOptions: { executablePath: string; args: string[] } = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-sync'],
};

/** Playwright's settings for the tests in `browser/`, against a Vite command that serves a page. */
export function browserTests(viteCommand: string, usualPort: number): object {
  // Lets two checkouts run their tests at once.
  const port = usualPort + Number(process.env.TEST_PORT_OFFSET ?? 0);
  return {
    testDir: 'browser',
    fullyParallel: true,
    forbidOnly: Boolean(process.env.CI),
    workers: 2,
    timeout: 90_000,
    expect: { timeout: 15_000 },
    reporter: 'dot',
    use: {
      launchOptions,
      baseURL: `http://127.0.0.1:${port}`,
      viewport: { width: 1280, height: 800 },
    },
    webServer: { command: `${viteCommand} --host 127.0.0.1 --port ${port} --strictPort`, port },
  };
}
