import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../../.ci/oldestBrowsers.js';
import manifest from './package.json' with { type: 'json' };
import { compactStyles } from './scripts/compactStyles.js';

export default defineConfig({
  plugins: [compactStyles()],
  build: {
    lib: {
      entry: Object.values(manifest.exports),
    },
    minify: false,
    target: OLDEST_BROWSERS,
    reportCompressedSize: false,
    rolldownOptions: {
      external: [/^@minado\/core/, /^react(\/|$)/, /^@radix-ui\//, 'styled-components'],
      // One file a module lets a host's bundler drop unused parts.
      output: (['esm', 'cjs'] as const).map((format) => ({
        format,
        dir: `dist/${format}`,
        banner: (chunk) => (chunk.isEntry ? "'use client';" : ''),
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: '[name].js',
      })),
    },
  },
});
