import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { createServer as createVite } from 'vite';
import { createApp } from '../app.js';
import { announceApi } from '../http/site.js';
import { listen, runCommand } from './lifecycle.js';

/** A service worker that `npm run serve` left on this port would go on showing its built site. */
const RETIRE_WORKER = `
  skipWaiting();
  addEventListener('activate', (event) => event.waitUntil(registration.unregister()));
`;

await runCommand(async (services) => {
  const server = createServer();
  const vite = await createVite({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    plugins: [{ name: 'announce-api', transformIndexHtml: announceApi }],
    server: {
      middlewareMode: true,
      hmr: { server },
      // Vite serves whatever lies in the workspace, and the database may.
      fs: {
        deny: ['.env', '.env.*', '*.{crt,pem}', '**/.git/**', '**/.data/**', '*.{db,sqlite}*'],
      },
    },
  });
  const app = createApp(services);
  const api = getRequestListener(app.api.fetch);
  server.on('request', (request, response) => {
    if (request.url?.startsWith('/api/')) void api(request, response);
    else if (request.url === '/sw.js')
      response.setHeader('Content-Type', 'text/javascript').end(RETIRE_WORKER);
    else vite.middlewares(request, response);
  });
  await listen(server, services, app, { onStop: () => vite.close(), loggedPath: '/api/' });
});
