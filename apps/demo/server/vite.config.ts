import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: `${import.meta.dirname}/commands/serve.ts`,
      output: { chunkFileNames: '[name].js' },
    },
  },
});
