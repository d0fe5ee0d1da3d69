import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { test as base } from '@playwright/test';

export const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

export const TARBALLS = ['core', 'react'].map((name) => {
  const { version } = JSON.parse(
    readFileSync(join(REPOSITORY, 'packages', name, 'package.json'), 'utf8'),
  );
  return join(REPOSITORY, 'release', `minado-${name}-${version}.tgz`);
});

/** As a user's shell has it, without the settings that pnpm passes to its scripts. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_PATH|FORCE_COLOR)/.test(name)),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
};

export async function run(cwd, command, ...args) {
  try {
    return await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Gives each test a copy of the host app outside the checkout, with nothing installed yet. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'minado-host-'));
    cpSync(new URL('app', import.meta.url), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'console',
      (message) => /error|warning/.test(message.type()) && complaints.push(message.text()),
    );

    await use({ folder, complaints, run: (...command) => run(folder, ...command) });
    rmSync(folder, { recursive: true, force: true });
  },
});
