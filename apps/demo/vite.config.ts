import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from '../../.ci/oldestBrowsers.js';
import { compactStyles } from '../../packages/react/scripts/compactStyles.js';
import { servedElements } from './servedElements.js';

const offline = VitePWA({
  // A new release waits until the player takes it, and until then the old one's files stay whole.
  registerType: 'prompt',
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    globIgnores: ['embed/**'],
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
  },
  manifest: {
    name: 'Minado',
    short_name: 'Minado',
    description: 'Minesweeper, Hangman and Mastermind',
    theme_color: '#3a6ea5',
    background_color: '#3a6ea5',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
});

// The timeouts only catch hangs.
const tests = (name: string, environment: string): object => ({
  test: {
    name,
    include: [`${name}/**/*.test.ts`],
    environment,
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig({
  base: './',
  // React has this hook itself, and the router would bring a stand-in for older versions.
  resolve: { alias: { 'use-sync-external-store/shim/index.js': 'react' } },
  build: {
    target: OLDEST_BROWSERS,
    // Icons are files of their own, so that they do not hold up the script.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The first script lists every other by name.
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js' } },
  },
  plugins: [compactStyles(), react(), servedElements(), offline],
  test: {
    maxWorkers: '100%',
    projects: [tests('src', 'jsdom'), tests('server', 'node'), tests('released', 'node')],
  },
});
