import { Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 3_600_000;

/** Reloads this tab alone, into the new release, which another tab may have let in already. */
async function takeUpdate(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready;
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Keeps the site for offline play. When a new release is ready, `offer` gets the way to take it. */
export async function keepOffline(offer: (take: () => void) => void): Promise<void> {
  const worker = new Workbox('sw.js');
  worker.addEventListener('waiting', () => offer(takeUpdate));
  await worker.register();
  // An installed site can stay open for weeks. Offline, the check just fails.
  setInterval(() => worker.update().catch(() => {}), CHECK_EVERY_MS);
}
