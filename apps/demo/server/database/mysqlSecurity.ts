import { readFileSync } from 'node:fs';
import { connect, isIP, type Socket } from 'node:net';
import type { PoolOptions, SslOptions } from 'mysql2';

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

function sslOf(text: string | null): SslOptions | false | undefined {
  if (text === null) return undefined;
  if (text === 'true' || text === 'false') return text === 'true' && {};
  if (text.startsWith('{')) return JSON.parse(text);
  throw new Error(`In DATABASE_URL, ssl must be true, false or a JSON object, but got "${text}".`);
}

/**
 * The driver tells TLS nothing of an IP address, and Node then checks the certificate against the
 * socket's `_host`, or else against `localhost`.
 */
function connectToAddress(host: string, port: number): Socket {
  return Object.assign(connect({ host, port, noDelay: true, keepAlive: true }), { _host: host });
}

/**
 * The driver's options for an address. MySQL's usual login needs TLS or the server's public key,
 * and only on this machine is it safe to ask the server itself for that key.
 */
export function connectionOptions(address: string): PoolOptions {
  const url = new URL(address);
  const query = url.searchParams;
  const [ca, serverPublicKey] = ['ssl-ca', 'server-key'].map((name) => {
    const path = query.get(name);
    query.delete(name);
    return path === null ? undefined : readFileSync(path, 'utf8');
  });
  const asked = sslOf(query.get('ssl'));
  query.delete('ssl');
  const uri = url.href;
  // The certificate that MySQL makes for itself names no host, so a given authority is the whole proof.
  if (ca !== undefined) return { uri, ssl: { ca } };
  if (serverPublicKey !== undefined && !asked) return { uri, serverPublicKey };
  const isHere = THIS_MACHINE.test(url.hostname) || query.has('socketPath');
  if (isHere && !asked) return { uri, allowPublicKeyRetrieval: true };
  if (asked === false) return { uri };
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    uri,
    ssl: { ...asked, verifyIdentity: true },
    ...(isIP(host) > 0 && { stream: () => connectToAddress(host, Number(url.port || 3306)) }),
  };
}
