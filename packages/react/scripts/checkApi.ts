// Compares the public types of both built packages with the reports in their api/ folders, and
// insists on a doc comment for every export. With --update, it rewrites the reports.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const isUpdate = process.argv.includes('--update');
const silent = { logLevel: ExtractorLogLevel.None };

/** Each subpath of a package, with the declarations that are built from its source. */
function entriesOf(folder: string): [subpath: string, types: string][] {
  const { exports } = JSON.parse(readFileSync(resolve(folder, 'package.json'), 'utf8'));
  return Object.entries<string>(exports).map(([subpath, source]) => [
    subpath,
    resolve(folder, source.replace('src', 'dist/esm').replace('.ts', '.d.ts')),
  ]);
}

const corePaths = Object.fromEntries(
  entriesOf('../core').map(([subpath, types]) => [`@minado/core${subpath.slice(1)}`, [types]]),
);

function check(projectFolder: string, subpath: string, entry: string): boolean {
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    module: 'esnext',
    moduleResolution: 'bundler',
    lib: ['es2023', 'dom'],
    paths: corePaths,
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: subpath === '.' ? 'index' : subpath.slice(2),
        reportFolder: '<projectFolder>/api',
        reportTempFolder: '<projectFolder>/node_modules/.cache/api',
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: isUpdate,
    printApiReportDiff: true,
  });
  const report = readFileSync(
    resolve(config.reportTempFolder, config.reportConfigs[0]?.fileName ?? ''),
    'utf8',
  );
  const bare = report.match(/(?<=^\/\/ @public \(undocumented\)\n)export .*/gm) ?? [];
  for (const line of bare) console.error(`No doc comment: ${line}`);
  return succeeded && bare.length === 0;
}

for (const folder of [resolve('../core'), resolve('.')]) {
  for (const [subpath, entry] of entriesOf(folder))
    if (!check(folder, subpath, entry)) process.exitCode = 1;
}
if (process.exitCode) console.error('If the change is meant, run `npm run check:api -- --update`.');
