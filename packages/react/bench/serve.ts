import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, preview } from 'vite';
import { compactStyles } from '../scripts/compactStyles.js';

const PEER = 'react-minesweeper@1.0.2';

/** Installs the peer into a temporary folder, and serves production builds of both pages. */
export async function servePages(): Promise<{ url: string; close(): Promise<void> }> {
  const folder = mkdtempSync(join(tmpdir(), 'minado-bench-'));
  const root = fileURLToPath(new URL('pages', import.meta.url));
  execSync(`npm install --prefix . --legacy-peer-deps --loglevel error ${PEER}`, { cwd: folder });

  const config: InlineConfig = {
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [compactStyles()],
    resolve: {
      alias: { 'react-minesweeper': join(folder, 'node_modules/react-minesweeper') },
      // Both contenders run on this package's React.
      dedupe: ['react', 'styled-components'],
    },
    build: {
      outDir: join(folder, 'dist'),
      rolldownOptions: { input: ['minado.html', 'peer.html'].map((page) => join(root, page)) },
    },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async close() {
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
