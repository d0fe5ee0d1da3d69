import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: 'commands/serve.ts',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name].js' } },
  },
});
