import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

// The timeout only catches hangs.
const tests = (name: string, environment: string): object => ({
  test: { name, include: [`${name}/**/*.test.ts`], environment, testTimeout: 120_000 },
});

export default defineConfig({
  base: './',
  plugins: [react()],
  test: { projects: [tests('src', 'jsdom'), tests('server', 'node')] },
});
