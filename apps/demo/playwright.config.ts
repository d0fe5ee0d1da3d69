import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../.ci/chromium.js';

const PORT = 4320;

export default defineConfig({
  testDir: 'browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  reporter: 'dot',
  use: {
    launchOptions,
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 1280, height: 800 },
  },
  webServer: {
    command: `vite build && vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    port: PORT,
  },
});
