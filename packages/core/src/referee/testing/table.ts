import { connectGame } from '../../remote/index.js';
import { createReferee, memoryStore } from '../index.js';

export const URL = 'http://host.test/game';
export const KEY = 'k'.repeat(32);

/** A referee with a clock that stands still, and two ways to play on it. */
export function tableOf(setup, options = {}) {
  const clock = { time: 1_000_000 };
  const errors = [];
  const all = {
    store: memoryStore(),
    begin: () => setup,
    now: () => clock.time,
    onError: (error) => errors.push(error),
    ...options,
  };
  const referee = createReferee(all);
  const fetch = (url, init) => referee.fetch(new Request(url, init));
  let count = 0;
  const post = (body, headers) =>
    fetch(URL, {
      method: 'POST',
      headers,
      body: JSON.stringify({ version: 1, key: KEY, ...body }),
    });
  async function ask(body, headers) {
    const response = await post(body, headers);
    return { status: response.status, ...(await response.json()) };
  }
  return {
    ...{ referee, clock, errors, fetch, post, ask, store: all.store },
    play: (...moves) =>
      ask({ begin: {}, moves: moves.map((move) => ({ id: `move ${count++}`, ...move })) }),
    connect: (more) => connectGame({ url: URL, fetch, ...more }),
    /** Another process on the same store. */
    twin: (more) => tableOf(setup, { ...all, ...more }),
  };
}

export const reveal = (x, y) => ({ type: 'reveal', x, y });
export const board = (rows, options, terms) => ({
  game: 'minesweeper',
  options: { layout: rows.split('/'), ...options },
  ...terms,
});

export function memory() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}
