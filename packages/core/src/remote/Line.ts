import type { Answer, Ask, Refused } from '../referee/protocol.js';

/** The server's final no. Its `code` is the referee's or the host's. */
export class RefusedError extends Error {
  override readonly name = 'Refusal';
  readonly code: string;

  constructor({ code, reason }: Refused) {
    super(reason);
    this.code = code;
  }
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A request that is lost is sent again soon, and a slow line is given more time with each try. */
const PATIENCE_MS = [2000, 3000, 5000, 10_000];
const PAUSE_MS = [50, 250, 500, 1000, 2000, 3000];

const nth = (list: readonly number[], tries: number): number =>
  list[Math.min(tries, list.length - 1)]!;

/** The way to a referee. */
export class Line {
  /** How many requests in a row have failed. */
  failures = 0;
  readonly #url: string;
  readonly #fetch: Fetch;
  #notBefore = 0;
  #wake: (() => void) | undefined;

  constructor(url: string, fetch: Fetch) {
    this.#url = url;
    this.#fetch = fetch;
  }

  /** One try. Undefined after a failure that may pass, and a `RefusedError` after one that will not. */
  async send(ask: Ask): Promise<Answer | undefined> {
    const request = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tooLate = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(void request.abort()), nth(PATIENCE_MS, this.failures));
    });
    try {
      const answer = await Promise.race([this.#post(ask, request.signal), tooLate]);
      this.failures = answer ? 0 : this.failures + 1;
      return answer;
    } catch (error) {
      this.failures = 0;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Waits before the next try, or until `hurry`. Players who lost the same server come back apart. */
  pause(
    milliseconds = nth(PAUSE_MS, this.failures - 1) * (0.75 + Math.random() / 2),
  ): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(
        resolve,
        Math.max(milliseconds, this.#notBefore - performance.now()),
      );
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  hurry(): void {
    if (performance.now() >= this.#notBefore) this.#wake?.();
  }

  async #post(ask: Ask, signal: AbortSignal): Promise<Answer | undefined> {
    const send = this.#fetch;
    let [response, text]: [Response | undefined, string] = [undefined, ''];
    try {
      const headers = { 'content-type': 'application/json' };
      response = await send(this.#url, {
        method: 'POST',
        headers,
        body: JSON.stringify(ask),
        signal,
      });
      text = await response.text();
    } catch {
      return undefined;
    }
    const { ok, status } = response;
    this.#notBefore = performance.now() + 1000 * (Number(response.headers.get('retry-after')) || 0);
    if (status >= 500 || status === 429 || status === 408) return undefined;
    let body: Partial<Answer & Refused> | null = null;
    try {
      body = JSON.parse(text);
    } catch {
      // A network's login page answers for every address, until the player has signed in.
      if (ok) return undefined;
    }
    if (ok && body?.version) return body as Answer;
    const {
      code = 'no-referee',
      reason = `${this.#url} answered ${status}, and not as a referee does.`,
    } = body ?? {};
    throw new RefusedError({ code, reason });
  }
}
