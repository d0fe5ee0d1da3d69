import { PARTS, type PartName, type Props } from './parts.js';

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return `${value}`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literal(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  if (typeof value === 'string') return `${name}="${value}"`;
  // One item to a line, so that rows of cells look like their board.
  const items = Array.isArray(value) && value.map((item) => `        ${literal(item)},\n`);
  return `${name}={${items ? `[\n${items.join('')}      ]` : literal(value)}}`;
}

function htmlAttribute([name, value]: [string, unknown]): string {
  const dashed = name.replace(/[A-Z]/g, '-$&').toLowerCase();
  if (value === true) return dashed;
  if (Array.isArray(value) && Array.isArray(value[0]))
    return `${dashed}="${JSON.stringify(value)}"`;
  return `${dashed}="${Array.isArray(value) ? value.join(' ') : value}"`;
}

/** The script is the copy that this site serves. */
export function htmlOf(element: string, props: Props): string {
  const script = new URL('embed/minado.js', location.href);
  const tag = [element, ...Object.entries(props).map(htmlAttribute)].join(' ');
  return `<script type="module" src="${script}"></script>\n<${tag}></${element}>\n`;
}

export function snippetOf(name: PartName, props: Props): string {
  const { component, from } = PARTS[name];
  const attributes = Object.entries(props).map(attribute);
  const element =
    attributes.length > 1
      ? `(\n    <${component}\n      ${attributes.join('\n      ')}\n    />\n  )`
      : `<${[component, ...attributes].join(' ')} />`;
  return `import { ${component} } from '${from}';\n\nexport default function App() {\n  return ${element};\n}\n`;
}
