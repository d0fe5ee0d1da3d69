// Imports run one way. Each folder of source may import itself and what it lists here.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const REACT = ['react', 'styled-components', '@minado/core'];
const SERVER = [
  '*',
  '!@minado/react',
  ...['config', 'errors', 'log', 'protocol', 'requests', 'secrets', 'services'].map(
    (name) => `../${name}.js`,
  ),
];
const LAYERS: Record<string, string[]> = {
  'packages/core/src/common': [],
  'packages/core/src/minesweeper': ['../common'],
  'packages/core/src/solver': ['../common', '../minesweeper'],
  'packages/core/src/replay': ['../common', '../minesweeper', '../solver'],
  'packages/core/src/hangman': ['../common', 'papaparse'],
  'packages/core/src/mastermind': ['../common'],
  'packages/react/src/common': REACT,
  'packages/react/src/session': [...REACT, '../common'],
  'packages/react/src/minesweeper': [...REACT, '../common', '../session'],
  'packages/react/src/hangman': [...REACT, '../common', '../session'],
  'packages/react/src/mastermind': [...REACT, '../common', '../session'],
  'packages/react/src/replay': [...REACT, '../common', '../minesweeper'],
  'packages/react/src/window': [...REACT, '../common', '../session', '../minesweeper', '@radix-ui'],
  'packages/react/src/element': [...REACT, '..', '@r2wc/core', 'preact'],
  'apps/demo/src/storage': ['react', '@minado/react', 'idb', 'valibot', 'zustand'],
  'apps/demo/src': ['*', '../server/protocol.js'],
  'apps/demo/server/database': SERVER,
  'apps/demo/server/ranking': [...SERVER, '../database'],
  'apps/demo/server/http': [...SERVER, '../ranking'],
  'apps/demo/server/commands': [...SERVER, '../database', '../ranking', '../http'],
  'apps/demo/server': ['*', '!@minado/react'],
};

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** `*` allows any package, and `!` takes one of them back. */
function isAllowed(file: string, specifier: string): boolean {
  const [layer, allowed] = Object.entries(LAYERS).find(([folder]) => isWithin(file, folder)) ?? [];
  if (!layer || !allowed)
    return posix.basename(file).endsWith('.d.ts') || /src\/index\.ts$/.test(file);
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    return ['.', ...allowed].some(
      (folder) => folder.startsWith('.') && isWithin(target, posix.join(layer, folder)),
    );
  }
  if (allowed.some((name) => isWithin(`!${specifier}`, name))) return false;
  return allowed.some((name) => name === '*' || isWithin(specifier, name));
}

const listed = execSync('git ls-files -co --exclude-standard', { encoding: 'utf8' }).split('\n');
for (const file of listed) {
  const isSource = /^(packages|apps)\/\w+\/(src|server)\/.*\.tsx?$/.test(file);
  if (!isSource || /\.(test|stories)\.|\/(testing|stories)\//.test(file) || !existsSync(file))
    continue;
  for (const [, specifier = ''] of readFileSync(file, 'utf8').matchAll(
    /(?:\bfrom |^import |\bimport\()'([^']+)'/gm,
  )) {
    if (isAllowed(file, specifier)) continue;
    console.error(`${file} may not import ${specifier}. The layers are in .ci/layers.ts.`);
    process.exitCode = 1;
  }
}
