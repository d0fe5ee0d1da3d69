import { randomUUID } from 'node:crypto';

export const keyFor = (player) => `the-secret-key-of-${player.toLowerCase()}`;

export const cellsOf = (layout, symbol = '.') =>
  layout.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === symbol ? [{ type: 'reveal', x, y }] : [])),
  );

/** A game's options and its board, which a test reads where no player can. */
export async function secretOf(database, id) {
  const rows = await database.run((db) =>
    db
      .selectFrom('game_log')
      .select('entry')
      .where('game', '=', id.split('.')[0])
      .orderBy('sequence')
      .execute(),
  );
  const entries = rows.map(({ entry }) => JSON.parse(entry));
  return {
    ...entries[0].options,
    layout: entries.flatMap(({ layouts = [] }) => layouts).at(-1) ?? entries[0].options.layout,
  };
}

/** With a `clock`, each game begins as long ago as it is to take. */
export function clientOf(origin, database, clock = { time: 0 }) {
  async function call(path, body, headers) {
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${origin}/api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      body: sent,
      headers,
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** The answer to beginning a game, and ways to go on with it. */
  async function begin(data, more) {
    const seat = { version: 1, key: randomUUID() };
    const first = await call('games', { ...seat, begin: { data, ...more } });
    async function play(...moves) {
      const batch = moves.slice(0, 100).map((move) => ({ id: randomUUID().slice(0, 8), ...move }));
      const answer = await call('games', { ...seat, moves: batch });
      return moves.length > 100
        ? play(...moves.slice(100))
        : { ...answer, ...answer.settled?.result };
    }
    return { ...first, seat, play, secret: () => secretOf(database, first.id) };
  }

  async function finish(data, time, first, rest) {
    clock.time -= time;
    const game = await begin({ key: keyFor(data.player), ...data });
    const started = game.status === 200 && (await game.play(first(await game.secret())));
    clock.time += time;
    if (!started) return game;
    return started.settled ? started : game.play(...rest(await game.secret()));
  }

  return {
    origin,
    call,
    begin,
    win: (player, time = 50_000, more = {}) =>
      finish(
        { game: 'minesweeper', level: 'intermediate', player, ...more },
        time,
        () => ({ type: 'reveal', x: 4, y: 4 }),
        ({ layout }) => cellsOf(layout),
      ),
    /** A match of Mastermind, which eight misses lose. */
    guess(player, misses, key = keyFor(player), time = 50_000) {
      const guesses = ({ code }) =>
        [...Array(misses).fill(code[0] === '1' ? '2222' : '1111'), code].map((guess) => ({
          type: 'guess',
          guess,
        }));
      const data = { game: 'mastermind', level: 'easy', player, key };
      return finish(
        data,
        time,
        (secret) => guesses(secret)[0],
        (secret) => guesses(secret).slice(1),
      );
    },
    /** Wins some words with no miss, and stops. */
    spell: (player, words, time = 50_000) =>
      finish(
        { game: 'hangman', level: 'easy', player },
        time,
        () => ({ type: 'start' }),
        ({ secret }) =>
          secret
            .slice(0, words)
            .flatMap(({ word }, index) => [
              ...[...word].map((letter) => ({ type: 'guess', letter })),
              { type: index === words - 1 ? 'stop' : 'next' },
            ]),
      ),
    times: async (query = '') =>
      (await call(`rankings/minesweeper/intermediate?${query}`)).entries.map(
        ({ rank, player, milliseconds }) => `${rank} ${player} ${milliseconds}`,
      ),
  };
}
