import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { createApp } from '../app.js';
import { createSite } from '../http/site.js';
import { listen, runCommand } from './lifecycle.js';

// This file is built to server/dist, which is as deep as its source.
const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../../dist', import.meta.url));

await runCommand((services) => {
  const app = createApp(services);
  const site = createSite(app.api, SITE_FOLDER);
  return listen(createServer(getRequestListener(site.fetch)), services, app);
});
