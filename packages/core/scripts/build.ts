import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
execSync('tsc --noEmit false --outDir dist/esm', { stdio: 'inherit' });
// For Jest, and whatever else still loads packages with require.
execSync('tsc --noEmit false --outDir dist/cjs --module commonjs --verbatimModuleSyntax false', {
  stdio: 'inherit',
});
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
