// npm installs only the root of a git repository. This builds both packages into the root's own
// dist/, for `import from 'minado'` and `import from 'minado/core'`.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const coreSources: Record<string, string> = JSON.parse(
  readFileSync('packages/core/package.json', 'utf8'),
).exports;

function linkToCore(format: string): void {
  const folder = join('dist/react', format);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|d\.ts)$/.test(name)) continue;
    const file = join(folder, name);
    const core = relative(dirname(file), join('dist/core', format)).replaceAll('\\', '/');
    const linked = readFileSync(file, 'utf8').replace(
      /(?<=["'])@minado\/core(\/\w+)?(?=["'])/g,
      (_, subpath = '') =>
        `${coreSources[`.${subpath}`]}`.replace('./src', core).replace('.ts', '.js'),
    );
    writeFileSync(file, linked);
  }
}

const isWorkspaceInstall = process.env.npm_config_user_agent?.startsWith('pnpm');

if (!isWorkspaceInstall) {
  execSync('npm run pnpm -- install --frozen-lockfile --ignore-scripts --prod=false', {
    stdio: 'inherit',
  });
  execSync('npm run pnpm -- --filter "./packages/*" run build', { stdio: 'inherit' });
  rmSync('dist', { recursive: true, force: true });
  for (const name of ['core', 'react'])
    cpSync(`packages/${name}/dist`, `dist/${name}`, { recursive: true });
  for (const format of ['esm', 'cjs']) linkToCore(format);
}
