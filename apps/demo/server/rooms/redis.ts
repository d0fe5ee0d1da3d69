import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { Server } from 'socket.io';

/** Passes pushes between servers, and says whether they are getting through. Returns a function that stops that. */
export function linkThroughRedis(
  io: Server,
  url: string,
  onLinked: (isLinked: boolean) => void,
): () => void {
  // A push that cannot go now is worth nothing later, but a subscription must outlast any outage.
  const publisher = new Redis(url, { enableOfflineQueue: false });
  const subscriber = new Redis(url, { maxRetriesPerRequest: null });
  const clients = [publisher, subscriber];
  // The adapter does not wait for a publication, so its failure would end the process.
  const publish = publisher.publish.bind(publisher);
  publisher.publish = (channel: string, message: string) =>
    publish(channel, message).catch(() => 0);

  // An adapter that is attached any sooner hears nothing.
  subscriber.once('ready', () => {
    // These joined their channels in the adapter that is replaced, and will join again.
    for (const socket of io.of('/').sockets.values()) socket.conn.close();
    io.adapter(createAdapter(publisher, subscriber));
  });
  const report = (): void => onLinked(clients.every(({ status }) => status === 'ready'));
  for (const client of clients) client.on('ready', report).on('close', report).on('error', report);

  return () => {
    for (const client of clients) client.off('close', report).disconnect();
  };
}
