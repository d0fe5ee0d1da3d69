// Compares the public types of both built packages with the reports in their api/ folders, and
// insists on a doc comment for every export. With --update, it rewrites the reports.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const isUpdate = process.argv.includes('--update');
const silent = { logLevel: ExtractorLogLevel.None };
const coreTypes = resolve('../core/dist/esm');

function check(projectFolder: string, subpath: string): boolean {
  const entry = resolve(projectFolder, 'dist/esm', subpath, 'index.d.ts');
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    module: 'esnext',
    moduleResolution: 'bundler',
    lib: ['es2023', 'dom'],
    paths: {
      '@minado/core': [`${coreTypes}/index.d.ts`],
      '@minado/core/*': [`${coreTypes}/*/index.d.ts`],
    },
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
  const { exports } = JSON.parse(readFileSync(resolve(folder, 'package.json'), 'utf8'));
  for (const subpath of Object.keys(exports)) if (!check(folder, subpath)) process.exitCode = 1;
}
if (process.exitCode)
  console.error('If the change breaks no program, run `npm run check:api -- --update`.');
