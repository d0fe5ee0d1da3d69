import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { listen, runCommand } from '../commands/lifecycle.js';
import { createApi } from '../http/api.js';

await runCommand((services) => {
  const [now, earlier] = [0, 60_000].map((ago) =>
    getRequestListener(createApi({ ...services, now: () => Date.now() - ago }).fetch),
  );
  const server = createServer((request, response) =>
    (request.url === '/api/tickets' ? earlier : now)(request, response),
  );
  return listen(server, services);
});
