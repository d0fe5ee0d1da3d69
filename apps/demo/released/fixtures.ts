import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASES = ['c65e8a4', 'be61dd0'] as const;

interface Fixtures {
  pathOf(name: string): string;
  textOf(name: string): string;
  jsonOf(name: string): unknown;
  /** The address of a copy of the release's database, since opening one may migrate it. */
  copyDatabase(folder: string): string;
}

export function fixturesOf(release: (typeof RELEASES)[number]): Fixtures {
  const pathOf = (name: string): string =>
    fileURLToPath(new URL(`${release}/${name}`, import.meta.url));
  const textOf = (name: string): string => readFileSync(pathOf(name), 'utf8');
  return {
    pathOf,
    textOf,
    jsonOf: (name) => JSON.parse(textOf(`${name}.json`)),
    copyDatabase(folder) {
      const copy = join(folder, 'minado.db');
      copyFileSync(pathOf('minado.db'), copy);
      return `file:${copy}`;
    },
  };
}
