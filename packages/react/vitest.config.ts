import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,stories,stored,manual}/**/*.test.{ts,tsx}'],
    environment: 'jsdom',
    setupFiles: 'src/testing/setup.ts',
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
