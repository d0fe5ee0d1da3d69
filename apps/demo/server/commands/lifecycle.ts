import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { App } from '../app.js';
import { readConfig } from '../config.js';
import { logRequest } from '../log.js';
import { createServices, type Services } from '../services.js';

const SWEEP_EVERY_MS = 60_000;
/** How long requests in flight get to finish. */
const GRACE_MS = 8000;
const POLL_MS = 50;
/** Longer than a proxy keeps an idle connection, or it could send a POST down one that is closing. */
const KEEP_ALIVE_MS = 130_000;

/** Runs a command. Its failure is one line for the operator, and not a stack. */
export async function runCommand(command: (services: Services) => Promise<void>): Promise<void> {
  try {
    await command(createServices(readConfig(process.env)));
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

/** Listens until SIGINT or SIGTERM. The database may be down, and come up later. */
export async function listen(
  server: Server,
  services: Services,
  app: App,
  { onStop, loggedPath = '' }: { onStop?(): Promise<void>; loggedPath?: string } = {},
): Promise<void> {
  const { config, database, log } = services;
  const endSockets = app.attach(server);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen(config.port, config.host), 'listening');
  // The database logs its own faults.
  const clearExpired = (): Promise<void> => app.sweep().catch(() => {});
  const sweeper = setInterval(clearExpired, SWEEP_EVERY_MS);

  let inFlight = 0;
  server.on('request', (request, response) => {
    if (request.url?.startsWith(loggedPath)) logRequest(log, request, response);
    inFlight++;
    response.on('close', () => inFlight--);
  });

  let isStopping = false;
  async function stop(): Promise<void> {
    // Ctrl-C arrives more than once, since each npm and pnpm above passes it on.
    if (isStopping) return;
    isStopping = true;
    clearInterval(sweeper);
    setTimeout(() => {
      log.error(`Stopped with ${inFlight} requests unfinished.`);
      process.exit(1);
    }, GRACE_MS);
    // Node does not count as idle a connection that a browser opened ahead and never used.
    setInterval(() => inFlight === 0 && server.closeAllConnections(), POLL_MS);
    await Promise.all([once(server.close(), 'close'), endSockets(), onStop?.()]);
    await database.close().catch((error) => log.error(error));
    process.exit(0);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

  // A migration may take longer than a request would wait. If it fails, the sweep logs why.
  await database.open().catch(() => {});
  await clearExpired();
  const host = config.host.includes(':') ? `[${config.host}]` : config.host;
  console.log(`Minado is at http://${host}:${(server.address() as AddressInfo).port}/`);
}
