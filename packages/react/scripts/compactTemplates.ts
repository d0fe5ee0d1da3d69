import type { Plugin } from 'vite';

interface SyntaxNode {
  type?: string;
  start: number;
  end: number;
  tail?: boolean;
}

function templateTexts(node: unknown): SyntaxNode[] {
  if (typeof node !== 'object' || node === null) return [];
  if ((node as SyntaxNode).type === 'TemplateElement') return [node as SyntaxNode];
  return Object.values(node).flatMap(templateTexts);
}

function compact(text: string): string {
  const isCssOrArt = /\n|;/.test(text);
  if (!isCssOrArt) return text;
  return (
    text
      .replace(/\/\*.*?\*\//gs, '')
      // A line break beside an interpolation separates whole declarations, and so can go.
      .replace(/^\s*\n\s*|\n\s*$/g, '')
      .replace(/\s+/g, ' ')
      .replace(/(?<=[:;,>{}/]) | (?=[{>/])/g, '')
      .replace(/;\}/g, '}')
      .replace(/(?<=\[[\w-]+=)['"]([a-z-]+)['"]/g, '$1')
  );
}

/**
 * Drops comments and indentation from the CSS and pixel art in template literals. No host's
 * minifier may touch those, and each byte is both downloaded and parsed before the first paint.
 */
export function compactTemplates(): Plugin {
  return {
    name: 'compact-templates',
    transform: {
      // A semicolon in a sentence is not CSS.
      filter: {
        id: { include: /packages\/react\/src\/.*\.tsx?$/, exclude: /(labels|explain)\.ts$/i },
      },
      handler(code) {
        const texts = templateTexts(this.parse(code, { lang: 'tsx' })).sort(
          (a, b) => b.start - a.start,
        );
        let result = code;
        for (const text of texts) {
          // In a TypeScript tree, a text's range takes in the backtick or the braces around it.
          const [start, end] = [text.start + 1, text.end - (text.tail ? 1 : 2)];
          result = result.slice(0, start) + compact(code.slice(start, end)) + result.slice(end);
        }
        return { code: result, map: null };
      },
    },
  };
}
