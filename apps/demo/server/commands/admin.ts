import { backUp } from '../database/sqlite.js';
import type { Result } from '../database/tables.js';
import { LISTS } from '../ranking/lists.js';
import * as moderation from '../ranking/moderation.js';
import type { Services } from '../services.js';
import { runCommand } from './lifecycle.js';

const USAGE = `Usage: npm run admin -- <command>
  held            List the results that are held back
  show <id>       Print a result, with the address of its replay
  release <id>    Let a result that is held back be listed
  check [--hold]  List the entries that today's checks would hold back, and with --hold, do so
  block <name>    Refuse a name and its look-alikes, and hide their entries
  unblock <name>  Undo that
  give <name>     Print a new code that owns a name
  backup <file>   Copy a SQLite database, even while the server runs`;

const HEADINGS = 'id\tended\tgame\tlevel\tscore\theld back\tname';

const entries = (count: number): string => `${count} ${count === 1 ? 'entry' : 'entries'}`;

function describe({ id, game, level, score, finished_at, held_back, player }: Result): string {
  const date = new Date(finished_at).toISOString();
  const figure = `${score} ${LISTS[game].score}`;
  return [id, date, game, level, figure, held_back ?? '-', player ?? '-'].join('\t');
}

function idOf(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Error(`An id is a whole number, but got "${text}".`);
}

/** Prints each result, and returns how many there were. */
async function printAll(
  results: AsyncIterable<Result>,
  act?: (result: Result) => Promise<void>,
): Promise<number> {
  let count = 0;
  for await (const result of results) {
    await act?.(result);
    if (count === 0) console.log(HEADINGS);
    console.log(describe(result));
    count++;
  }
  return count;
}

type Command = (services: Services, argument: string) => Promise<string>;

const LISTINGS: Record<string, Command> = {
  held: async (services) => `Held back: ${await printAll(moderation.heldResults(services))}.`,
  check: async (services) =>
    `${entries(await printAll(moderation.doubtfulEntries(services)))} would be held back.`,
  async 'check --hold'(services) {
    const hold = (entry: Result): Promise<void> => moderation.holdBack(services, entry);
    return `Held back ${entries(await printAll(moderation.doubtfulEntries(services), hold))}.`;
  },
};

const ACTIONS: Record<string, Command> = {
  async show(services, id) {
    const result = await moderation.findResult(services, idOf(id));
    const hasReplay = result.game === 'minesweeper' && result.record !== '';
    return describe(result) + (hasReplay ? `\n/#/replay/${result.record}` : '');
  },
  async release(services, id) {
    const { player } = await moderation.release(services, idOf(id));
    return player === null ? 'Released. Its player can now publish it.' : 'Released and listed.';
  },
  block: async (services, name) =>
    `Blocked, with ${entries(await moderation.setBlocked(services, name, true))} hidden.`,
  unblock: async (services, name) =>
    `Unblocked, with ${entries(await moderation.setBlocked(services, name, false))} listed again.`,
  async give(services, name) {
    const code = (await moderation.giveName(services, name)).match(/.{4}/g)?.join('-');
    return `This code now owns ${name}. Send it to the player, who enters it under Ranking, Your Names:\n${code}`;
  },
  async backup({ config }, file) {
    backUp(config.databaseUrl, file);
    return `The database is copied to ${file}.`;
  },
};

await runCommand(async (services) => {
  const words = process.argv.slice(2);
  const [action = '', ...rest] = words;
  const [commands, name] =
    words.join(' ') in LISTINGS || rest.length === 0
      ? [LISTINGS, words.join(' ')]
      : [ACTIONS, action];
  const command = Object.hasOwn(commands, name) && commands[name];
  if (!command) throw new Error(USAGE);
  // A backup comes before an upgrade, and so must not migrate.
  if (name !== 'backup') await services.database.open({ mayCreate: false });
  console.log(await command(services, rest.join(' ')));
  await services.database.close();
});
