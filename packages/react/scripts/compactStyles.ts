import { type Plugin, parseSync, Visitor } from 'vite';

/** Prose never ends a line with a semicolon or a brace, or ends with either. */
const LINE_OF_CSS = /[;{}]\n/;
const END_OF_CSS = /[;}]$/;

const compact = (css: string): string =>
  css
    .replace(/\s+/g, ' ')
    .replace(/([:;,{}]) /g, '$1')
    .replace(/ ([{}])/g, '$1');

/** Takes the layout out of the library's styles, which a minifier cannot, since they are strings. */
export function compactStyles(): Plugin {
  return {
    name: 'minado:compact-styles',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /packages\/react\/src\/.*\.tsx?$/ },
      handler(code, id) {
        const pieces: { from: number; raw: string }[] = [];
        new Visitor({
          TemplateLiteral({ quasis }) {
            const texts = quasis.map(({ value }) => value.raw);
            if (
              !texts.some((text) => LINE_OF_CSS.test(text)) &&
              !END_OF_CSS.test(texts.at(-1) ?? '')
            )
              return;
            for (const { start, value } of quasis)
              pieces.push({ from: code.indexOf(value.raw, start), raw: value.raw });
          },
        }).visit(parseSync(id, code).program);
        const compacted = pieces
          .sort((a, b) => b.from - a.from)
          .reduce(
            (text, { from, raw }) =>
              text.slice(0, from) + compact(raw) + text.slice(from + raw.length),
            code,
          );
        return { code: compacted, map: null };
      },
    },
  };
}
