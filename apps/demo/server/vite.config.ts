import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: ['commands/serve.ts', 'ranking/reviewWorker.ts'].map(
        (path) => `${import.meta.dirname}/${path}`,
      ),
      output: { chunkFileNames: '[name].js' },
    },
  },
});
