import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['server/**/*.test.ts', 'released/database.test.ts'],
    globalSetup: 'server/testing/mysqlSetup.ts',
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
