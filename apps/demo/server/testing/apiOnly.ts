import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createApi } from '../api.js';
import { listen, runCommand } from '../lifecycle.js';

await runCommand((services) =>
  listen(createServer(getRequestListener(createApi(services).fetch)), services),
);
