// @vitest-environment node
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { build } from 'vite';
import { expect, test } from 'vitest';
import { compactTemplates } from './compactTemplates.js';

test('compacting keeps the spaces that part values and selectors', async () => {
  const source = [
    'export const css = (a) => `',
    '  /* why */ background: ${a} padding-box;',
    "  & [role='grid'] > b { margin: ${a} ${a}; }",
    '`;',
  ].join('\n');
  const entry = '/packages/react/src/example.ts';
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{ name: 'example', resolveId: () => entry, load: () => source }, compactTemplates()],
    build: { write: false, lib: { entry, formats: ['cjs'] } },
  });
  const exports = {};
  new Function('exports', output[0].code)(exports);
  expect(exports.css(1)).toBe('background:1 padding-box;& [role=grid]>b{margin:1 1}');
});
