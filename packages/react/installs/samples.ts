import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './hostApp.js';

const PAGES = [
  'README.md',
  'packages/core/README.md',
  'packages/react/README.md',
  'packages/react/stories/Introduction.mdx',
  ...readdirSync(join(REPOSITORY, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Writes each TypeScript sample of the manual as a file of its own, and returns their paths. */
export function writeSamples(folder) {
  mkdirSync(join(folder, 'samples'));
  return PAGES.flatMap((page) =>
    [...readFileSync(join(REPOSITORY, page), 'utf8').matchAll(/^```(tsx?)\n(.*?)^```/gms)].map(
      ([, extension, code], index) => {
        const path = `samples/${page.replace(/\W/g, '-')}-${index + 1}.${extension}`;
        writeFileSync(join(folder, path), code);
        return path;
      },
    ),
  );
}
