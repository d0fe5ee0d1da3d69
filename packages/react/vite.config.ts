import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'] },
    minify: false,
    target: 'es2022',
    rolldownOptions: {
      external: [/^@minado\/core/, /^react(\/|$)/, 'styled-components'],
      // One file a module keeps 'use client', and lets a host's bundler drop unused parts.
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
});
