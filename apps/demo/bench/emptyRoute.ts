import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().all('/api/empty', (context) => context.json({}));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);
