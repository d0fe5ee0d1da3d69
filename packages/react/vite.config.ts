import { defineConfig } from 'vite';
import { compactTemplates } from './scripts/compactTemplates.js';

export default defineConfig({
  plugins: [compactTemplates()],
  build: {
    lib: {
      entry: ['.', 'replay', 'hangman', 'mastermind'].map((folder) => `src/${folder}/index.ts`),
    },
    minify: false,
    target: 'es2022',
    reportCompressedSize: false,
    rolldownOptions: {
      external: [/^@minado\/core/, /^react(\/|$)/, 'styled-components'],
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
