import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** A player's socket, and all that it has been told. It resolves once it is admitted or refused. */
export async function listen(origin, auth, options) {
  const socket = io(origin, { path: '/api/socket', auth, forceNew: true, ...options });
  const heard = [];
  socket.onAny((...event) => heard.push(event));
  onTestFinished(() => void socket.disconnect());
  const isAdmitted = await new Promise((resolve) =>
    socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)),
  );
  const last = (name) => heard.findLast(([each]) => each === name)?.slice(1);
  return { socket, heard, last, isAdmitted };
}

export async function openRoom(server, game, mode, options) {
  const { code, key: ownerKey } = await server.call('rooms', { game, mode, options });
  const ask = (action, body, via = server) => via.call(`rooms/${code}/${action}`, body);
  async function join(name, via = server) {
    const key = randomUUID();
    return {
      ...(await ask('join', { key, name }, via)),
      key,
      see: (other = via) => ask('state', { key }, other),
      sit: (other = via) => other.begin({ room: code, key }),
      listen: (other = via) => listen(other.origin, { code, key }),
    };
  }
  const owner = (action = 'state', more = {}, via = server) =>
    ask(action, { ownerKey, ...more }, via);
  return { code, ownerKey, ask, join, owner };
}
