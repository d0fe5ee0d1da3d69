import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { createServer as createVite } from 'vite';
import { createApi } from '../http/api.js';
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
  const api = getRequestListener(createApi(services).fetch);
  server.on('request', (request, response) => {
    if (request.url?.startsWith('/api/')) void api(request, response);
    else if (request.url === '/sw.js')
      response.setHeader('Content-Type', 'text/javascript').end(RETIRE_WORKER);
    else vite.middlewares(request, response);
  });
  await listen(server, services, { onStop: () => vite.close(), loggedPath: '/api/' });
});
