import { parseArgs } from 'node:util';
import { parsePlayerName } from '@minado/core';
import { removeEntries } from '../ranking/removal.js';
import { runCommand } from './lifecycle.js';

const USAGE = 'Usage: npm run remove-entry -- <id>, or npm run remove-entry -- --player <name>';

await runCommand(async (services) => {
  const { values, positionals } = parseArgs({
    options: { player: { type: 'string' } },
    allowPositionals: true,
  });
  const id = positionals.join(' ');
  if (values.player === undefined ? !/^\d{1,15}$/.test(id) : id !== '') throw new Error(USAGE);

  const which =
    values.player === undefined ? { id: Number(id) } : { player: parsePlayerName(values.player) };
  await services.database.open({ mayCreate: false });
  const count = await removeEntries(services, which);
  await services.database.close();
  if (count === 0) throw new Error(`No published entry matches ${JSON.stringify(which)}.`);
  console.log(`Removed ${count} ${count === 1 ? 'entry' : 'entries'}.`);
});
