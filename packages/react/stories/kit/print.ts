import * as core from '@minado/core';
import * as coreHangman from '@minado/core/hangman';
import * as coreMastermind from '@minado/core/mastermind';
import * as main from '@minado/react';
import * as hangman from '@minado/react/hangman';
import * as mastermind from '@minado/react/mastermind';
import * as replay from '@minado/react/replay';
import * as desktop from '@minado/react/window';
import stringify from 'stringify-object';

const ENTRIES = {
  '@minado/core': core,
  '@minado/core/hangman': coreHangman,
  '@minado/core/mastermind': coreMastermind,
  '@minado/react': main,
  '@minado/react/hangman': hangman,
  '@minado/react/mastermind': mastermind,
  '@minado/react/replay': replay,
  '@minado/react/window': desktop,
};

const LINE_WIDTH = 72;

/** The name under which an app imports a value. A build minifies the value's own. */
export function importOf(value: unknown): { name: string; line: string } {
  for (const [entry, exported] of Object.entries(ENTRIES)) {
    const name = Object.entries(exported).find(([, other]) => other === value)?.[0];
    if (name) return { name, line: `import { ${name} } from '${entry}';` };
  }
  throw new Error('A story must show an export of the packages, or be made with `example`.');
}

export const indent = (code: string): string => code.replace(/^(?=.)/gm, '  ');

/** Puts spaces inside the braces of an object that fits on one line. */
const padded = (code: string): string => code.replace(/^\{(?=\S)(.+)\}$/, '{ $1 }');

export const printValue = (value: unknown): string =>
  padded(
    stringify(value, {
      indent: '  ',
      inlineCharacterLimit: LINE_WIDTH - 12,
      transform: (_parent, _key, code) => padded(code),
    }),
  );

function printProp([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // JSX has no escapes in a quoted attribute, and reads `&` as the start of an entity.
  if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`;
  return `${name}={${typeof value === 'function' ? 'console.log' : printValue(value)}}`;
}

/** `written` holds props that are code already, such as `game={game}`. */
export function printElement(
  tag: string,
  { children, ...props }: Record<string, unknown>,
  ...written: string[]
): string {
  const given = Object.entries(props).filter(([, value]) => value !== undefined);
  const attributes = [...written, ...given.map(printProp)];
  const line = [tag, ...attributes].join(' ');
  const fits = line.length <= LINE_WIDTH && !line.includes('\n');
  const opening = fits ? `<${line}` : `<${tag}\n${indent(attributes.join('\n'))}\n`;
  if (children === undefined) return `${opening}${fits ? ' ' : ''}/>`;
  const isPlain = typeof children === 'string' && /^\w[^<>{}&\n]*$/.test(children);
  return `${opening}>\n${indent(isPlain ? children : `{${printValue(children)}}`)}\n</${tag}>`;
}

/** A whole file, whose default export renders `jsx`. */
export function printApp(above: string[], jsx: string): string {
  const result = jsx.includes('\n') ? `(\n${indent(jsx)}\n)` : jsx;
  const app = `export default function App() {\n${indent(`return ${result};`)}\n}`;
  return [...above.map((part) => part.trim()), app].join('\n\n');
}
