import type { ErrorAnswer } from '../../server/protocol.js';
import { apiUrl, hasServer } from './address.js';

const PATIENCE_MS = 10_000;
const KEY_BYTES = 16;

/** The server's final no. Any other failure may pass, and is worth another try. */
class Refusal extends Error {
  readonly code: string;

  constructor({ code, reason }: ErrorAnswer) {
    super(reason);
    this.code = code;
  }
}

/** The server's code for a refusal, or `unreachable`. */
export const codeOf = (error: unknown): string =>
  error instanceof Refusal ? error.code : 'unreachable';

/** A POST if there is a body, and a GET if not. */
export async function callApi<Answer>(path: string, body?: object): Promise<Answer> {
  // A request that is sure to fail would only add an error to the console.
  if (!navigator.onLine || !hasServer()) throw new Error('No server can be reached.');
  const response = await fetch(apiUrl(path), {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    }),
  });
  const answer: unknown = await response.json();
  if (response.ok) return answer as Answer;
  if (response.status < 500) throw new Refusal(answer as ErrorAnswer);
  throw new Error(`The server answered ${response.status}.`);
}

/** A secret that stands for a player, as 32 hex digits. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
