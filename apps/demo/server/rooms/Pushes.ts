// Tells a room's players what has been committed. Nothing depends on a push: they also ask.
import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { isOwnOrigin } from '../requests.js';
import { type ClientEvents, LONGEST_SIDE, type ServerEvents } from '../roomProtocol.js';
import { keySchema } from '../secrets.js';
import type { Services } from '../services.js';
import { linkThroughRedis } from './redis.js';
import { type Announcer, type Audience, visit } from './room.js';

const LARGEST_MESSAGE = 1000;
const POINT_EVERY_MS = 40;
/** On each server. Further tabs poll. */
const SOCKETS_A_SEAT = 8;
const OWNERS_SEAT = 0;

const authSchema = v.object({
  code: v.string(),
  key: v.optional(keySchema),
  ownerKey: v.optional(keySchema),
});

const channelOf = (code: string, audience: Audience): string => `${code}:${audience}`;
const isCoordinate = (value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < LONGEST_SIDE;

export class Pushes implements Announcer {
  readonly #services: Services;
  readonly #io = new Server<ClientEvents, ServerEvents>({
    path: '/api/socket',
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE,
    // Socket.IO's own `cors` does not stop another site's WebSocket.
    allowRequest: ({ headers }, answer) => answer(null, isOwnOrigin(headers)),
  });
  #isLinked: boolean;

  constructor(services: Services) {
    this.#services = services;
    this.#isLinked = services.config.redisUrl === undefined;
    this.#io.use((socket, next) => this.#admit(socket).then(() => next(), next));
    this.#io.on('connection', (socket) => socket.emit('linked', this.#isLinked));
  }

  attach(server: HttpServer): () => Promise<void> {
    const [io, { config, log }] = [this.#io, this.#services];
    io.attach(server);
    const unlink =
      config.redisUrl &&
      linkThroughRedis(io, config.redisUrl, (isLinked) => {
        if (isLinked === this.#isLinked) return;
        this.#isLinked = isLinked;
        if (!isLinked) log.error('Redis is not answering. Players in rooms poll until it does.');
        io.local.emit('linked', isLinked);
      });
    return async () => {
      io.engine.close();
      if (unlink) unlink();
    };
  }

  readonly tell: Announcer['tell'] = (code, audience, event, ...details) => {
    this.#io.to(channelOf(code, audience)).emit(event, ...(details as never));
  };

  disconnect(code: string, audience: Audience): void {
    for (const servers of [this.#io.local, this.#io])
      servers.in(channelOf(code, audience)).disconnectSockets();
  }

  async #admit(socket: Socket<ClientEvents, ServerEvents>): Promise<void> {
    const { code: typed, ...keys } = v.parse(authSchema, socket.handshake.auth, {
      message: 'Not admitted.',
    });
    // One answer for every refusal, so that codes cannot be tried here.
    const { room, isOwner, member } = await visit(this.#services, typed, keys).catch(
      () => ({}) as never,
    );
    if (!isOwner && !member) throw new Error('Not admitted.');
    const { code, mode } = room;
    const seat = member?.seat ?? OWNERS_SEAT;
    const sockets = this.#io.sockets.adapter.rooms.get(channelOf(code, seat));
    if ((sockets?.size ?? 0) >= SOCKETS_A_SEAT) throw new Error('Not admitted.');
    const audiences = ['all', ...(isOwner || mode !== 'class' ? ['watchers'] : []), seat];
    await socket.join((audiences as Audience[]).map((audience) => channelOf(code, audience)));
    if (!member || mode !== 'together') return;

    let pointedAt = 0;
    socket.on('point', (x, y) => {
      if (!isCoordinate(x) || !isCoordinate(y) || performance.now() < pointedAt + POINT_EVERY_MS)
        return;
      pointedAt = performance.now();
      socket.to(channelOf(code, 'all')).emit('pointer', member.seat, x, y);
    });
  }
}
