import { createGame, type Point } from '@minado/core';
import { saveGame } from '@minado/core/replay';
import type { Queries } from '../server/database/tables.js';

const MS_PER_MOVE = 300;
const RESULTS_PER_PLAYER = 5;
const BATCH = 1000;

/** The record of a win that flags every mine and opens the rest one by one: about 330 moves. */
export function playExpert(layout: string[], start: Point): string {
  let time = 0;
  const game = createGame({ layout, start, now: () => time });
  game.reveal(start.x, start.y);
  for (const [y, row] of layout.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (game.cellAt(x, y) !== 'covered') continue;
      time += MS_PER_MOVE;
      game[symbol === '*' ? 'mark' : 'reveal'](x, y);
    }
  }
  return saveGame(game);
}

/** Writes published beginner results, and their all-time standings, straight into the tables. */
export async function fillResults(db: Queries, from: number, to: number): Promise<void> {
  const list = { game: 'minesweeper', level: 'beginner' } as const;
  for (let first = from; first < to; first += BATCH) {
    const rows = Array.from({ length: BATCH }, (_, i) => {
      const id = 1_000_000 + first + i;
      const player = Math.floor(id / RESULTS_PER_PLAYER);
      const score = 3000 + ((player * 7919) % 90_000) + (id % RESULTS_PER_PLAYER);
      const ticket = `${id}`.padStart(64, '0');
      return {
        ...list,
        id,
        ticket,
        sent: ticket,
        won: 1,
        score,
        record: '',
        finished_at: id,
        player: `Player ${player}`,
        removed: 0,
      };
    });
    const standings = rows
      .filter(({ id }) => id % RESULTS_PER_PLAYER === 0)
      .map(({ id, player, score, finished_at }) => ({
        ...list,
        period: 'all',
        player,
        first_key: score,
        second_key: 0,
        result_id: id,
        matches: RESULTS_PER_PLAYER,
        finished_at,
        expires_at: null,
      }));
    await db.insertInto('results').values(rows).execute();
    await db.insertInto('standings').values(standings).execute();
  }
}
