// The declarations read the same in both module formats; a package.json tells the folders apart.
import { cpSync, writeFileSync } from 'node:fs';

cpSync('dist/esm', 'dist/cjs', { recursive: true, filter: (path) => !path.endsWith('.js') });
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
