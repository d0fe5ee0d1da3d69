// Imports run one way. Each folder of source may import itself and what it lists here.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const REACT = ['react', 'styled-components', '@minado/core'];
const ENGINE = ['../../common', '../../runner'];
const PARTS = [...REACT, '../../ui', '../../game'];
const SERVER = [
  '*',
  '!@minado/react',
  ...['config', 'errors', 'log', 'protocol', 'roomProtocol', 'requests', 'secrets', 'services'].map(
    (name) => `../${name}.js`,
  ),
];
/** The first folder that holds a file is its layer. */
const LAYERS: Record<string, string[]> = {
  'packages/core/src/common': ['@exodus/bytes'],
  'packages/core/src/runner': ['../common'],
  'packages/core/src/minesweeper/board': ['../../common'],
  'packages/core/src/minesweeper/rules': [...ENGINE, '../board', '../types.js'],
  'packages/core/src/minesweeper/solver': [...ENGINE, '..', '!../replay'],
  'packages/core/src/minesweeper/replay': [...ENGINE, '..'],
  'packages/core/src/minesweeper': ['../common', '../runner', '!./solver', '!./replay'],
  'packages/core/src/hangman': ['../common', '../runner', 'papaparse'],
  'packages/core/src/mastermind': ['../common', '../runner'],
  'packages/core/src/referee': ['..', '!../remote', '!../hangman/files', '!../common/files.js'],
  'packages/core/src/remote': [
    '../common',
    '../runner',
    '../referee/protocol.js',
    '../minesweeper',
    '../hangman/types.js',
    '../hangman/letters.js',
    '../mastermind/types.js',
    '../mastermind/codes.js',
  ],
  'packages/react/src/ui': REACT,
  'packages/react/src/game': [...REACT, '../ui'],
  'packages/react/src/minesweeper/replay': [...PARTS, '..', '!../window'],
  'packages/react/src/minesweeper/window': [...PARTS, '..', '!../replay', '@radix-ui'],
  'packages/react/src/minesweeper': [...REACT, '../ui', '../game', '!./replay', '!./window'],
  'packages/react/src/hangman': [...REACT, '../ui', '../game'],
  'packages/react/src/mastermind': [...REACT, '../ui', '../game'],
  'packages/react/src/element': [...REACT, '..', '@r2wc/core', 'preact'],
  'apps/demo/src/storage': ['react', '@minado/react', 'idb', 'valibot', 'zustand'],
  'apps/demo/src': ['*', '../server/protocol.js', '../server/roomProtocol.js'],
  'apps/demo/server/database': SERVER,
  'apps/demo/server/ranking': [...SERVER, '../database'],
  'apps/demo/server/rooms': [...SERVER, '../database'],
  'apps/demo/server/http': [...SERVER, '../database', '../ranking', '../rooms'],
  'apps/demo/server/commands': [...SERVER, '../database', '../ranking', '../http', '../app.js'],
  'apps/demo/server': ['*', '!@minado/react'],
};

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** `*` allows any package, and `!` takes a package or a folder back. */
function isAllowed(file: string, specifier: string): boolean {
  const [layer, allowed] = Object.entries(LAYERS).find(([folder]) => isWithin(file, folder)) ?? [];
  if (!layer || !allowed)
    return posix.basename(file).endsWith('.d.ts') || /src\/index\.ts$/.test(file);
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    const holdsTarget = (folder: string): boolean =>
      folder.startsWith('.') && isWithin(target, posix.join(layer, folder));
    const isTakenBack = allowed.some((name) => name.startsWith('!') && holdsTarget(name.slice(1)));
    return !isTakenBack && ['.', ...allowed].some(holdsTarget);
  }
  if (allowed.some((name) => isWithin(`!${specifier}`, name))) return false;
  return allowed.some((name) => name === '*' || isWithin(specifier, name));
}

const listed = execSync('git ls-files -co --exclude-standard', { encoding: 'utf8' }).split('\n');
for (const file of listed) {
  const isSource = /^(packages|apps)\/\w+\/(src|server)\/.*\.tsx?$/.test(file);
  if (!isSource || /\.test\.|\/testing\//.test(file) || !existsSync(file)) continue;
  for (const [, specifier = ''] of readFileSync(file, 'utf8').matchAll(
    /(?:\bfrom |^import |\bimport\()'([^']+)'/gm,
  )) {
    if (isAllowed(file, specifier)) continue;
    console.error(`${file} may not import ${specifier}. The layers are in .ci/layers.ts.`);
    process.exitCode = 1;
  }
}
