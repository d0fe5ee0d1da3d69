import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../../.ci/oldestBrowsers.js';
import { compactStyles } from './scripts/compactStyles.js';

/**
 * Builds `dist/minado.js`, with all that Minesweeper needs, and `dist/minado/`, which loads on use.
 * It empties `dist`, so it runs before the package's other build.
 */
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  plugins: [compactStyles()],
  resolve: {
    alias: ['react/jsx-runtime', 'react'].map((name) => ({
      find: new RegExp(`^${name}$`),
      replacement: fileURLToPath(import.meta.resolve(name.replace('react', 'preact/compat'))),
    })),
  },
  build: {
    modulePreload: false,
    target: OLDEST_BROWSERS,
    reportCompressedSize: false,
    rolldownOptions: {
      input: fileURLToPath(new URL('src/element/minado.tsx', import.meta.url)),
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: 'minado.js',
        chunkFileNames: 'minado/[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'minado', tags: ['$initial'] }] },
      },
    },
  },
});
