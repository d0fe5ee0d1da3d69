import { defineConfig } from 'vitest/config';

// The timeouts only catch hangs; speed is the benchmarks' business.
export default defineConfig({
  test: {
    include: ['{src,released}/**/*.test.ts'],
    maxWorkers: '100%',
    isolate: false,
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
