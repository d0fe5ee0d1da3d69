import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createApp } from '../app.js';
import { listen, runCommand } from '../commands/lifecycle.js';

await runCommand((services) => {
  const app = createApp(services);
  return listen(createServer(getRequestListener(app.api.fetch)), services, app);
});
