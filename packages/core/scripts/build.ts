import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
execSync('tsc --noEmit false --outDir dist/esm', { stdio: 'inherit' });
// For Jest, and whatever else still loads packages with require.
execSync('tsc --noEmit false --outDir dist/cjs --module commonjs --verbatimModuleSyntax false', {
  stdio: 'inherit',
});
buildSync({
  entryPoints: ['src/common/textDecoder.ts'],
  outdir: 'dist/cjs/common',
  bundle: true,
  platform: 'node',
  banner: { js: `/*\n${readFileSync('node_modules/@exodus/bytes/LICENSE')}*/` },
});
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
