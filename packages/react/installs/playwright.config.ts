import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../../.ci/chromium.js';

export default defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 480_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 30_000 },
});
