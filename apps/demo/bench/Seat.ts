import { randomUUID } from 'node:crypto';
import type { Database } from '../server/database/Database.js';
import type { Call } from './load.js';

/** A player who clears a board one request at a time, and flags its mines on the way. */
export class Seat {
  id = '';
  readonly #call: Call;
  readonly #key = randomUUID();
  #since: number | undefined;
  #sent = 0;
  #moves: object[] = [];

  constructor(call: Call) {
    this.#call = call;
  }

  begin(data: object): Promise<void> {
    return this.#ask({ begin: { data } });
  }

  /** Opens the board, and then reads its mines from the database, so that no game ends early. */
  async plan(database: Database, share = (_cell: number): boolean => true): Promise<void> {
    await this.#ask({
      moves: [{ id: `first ${this.#key.slice(0, 8)}`, type: 'reveal', x: 0, y: 0 }],
    });
    const log = (await database.open()).selectFrom('game_log').select('entry');
    const entries = (await log.where('game', '=', this.id.replace(/\..*/, '')).execute()).map(
      ({ entry }) => JSON.parse(entry),
    );
    const layout: string[] =
      entries.flatMap((entry) => entry.layouts ?? [])[0] ?? entries[0].options.layout;
    const width = layout[0]?.length ?? 1;
    this.#moves = [...layout.join('')]
      .map((symbol, cell) => ({
        ...(symbol === '*' ? { type: 'mark', to: 'flag' } : { type: 'reveal' }),
        ...{ x: cell % width, y: Math.floor(cell / width) },
      }))
      .filter((_, cell) => share(cell));
  }

  move(onSend?: (id: string) => void): Promise<void> {
    const move = this.#moves[this.#sent++];
    if (!move) throw new Error('A board has run out of moves.');
    const id = `${this.#key.slice(0, 8)} ${this.#sent}`;
    onSend?.(id);
    return this.#ask({ moves: [{ id, ...move }] });
  }

  /** Takes note of a push. */
  follow(count: number): void {
    this.#since = count;
  }

  catchUp(): Promise<void> {
    return this.#ask({});
  }

  async #ask(ask: object): Promise<void> {
    const answer = JSON.parse(
      await this.#call('games', { version: 1, key: this.#key, since: this.#since, ...ask }),
    );
    if (answer.refused) throw new Error(JSON.stringify(answer.refused));
    [this.id, this.#since] = [answer.id, answer.count];
  }
}
