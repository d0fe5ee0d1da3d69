import { type Plugin, parseSync, Visitor } from 'vite';

/** A line of prose never ends in a semicolon or a brace. */
const LINE_OF_CSS = /[;{}]\n/;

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
            if (!quasis.some(({ value }) => LINE_OF_CSS.test(value.raw))) return;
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
