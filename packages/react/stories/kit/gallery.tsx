import type { ComponentType } from 'react';
import type { Printed } from './example.js';
import { importOf, indent, printApp, printElement, printValue } from './print.js';
import { THEME_NAMES } from './toolbar.js';

const SHELF = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  padding: 8,
  background: '#8a94a6',
} as const;

/** A story with a row for each theme, and in it the component at each value of one prop. */
export function gallery<Props extends object, Name extends keyof Props & string>(
  Component: ComponentType<Props>,
  prop: Name,
  values: readonly Props[Name][],
  controls: string[],
): Printed<Props> {
  return {
    render: (props) => (
      <>
        {THEME_NAMES.map((theme) => (
          <div key={theme} style={SHELF}>
            {values.map((value) => (
              <Component key={String(value)} {...props} {...{ [prop]: value, theme }} />
            ))}
          </div>
        ))}
      </>
    ),
    parameters: {
      controls: { include: controls },
      print({ [prop]: _value, theme: _theme, ...props }) {
        const { name, line } = importOf(Component);
        const item = printElement(name, props, 'key={value}', `${prop}={value}`, 'theme={theme}');
        const items = `{values.map((value) => (\n${indent(item)}\n))}`;
        const row = `<div key={theme} style={shelf}>\n${indent(items)}\n</div>`;
        const constants = Object.entries({ themes: THEME_NAMES, values, shelf: SHELF }).map(
          ([constant, value]) => `const ${constant} = ${printValue(value)} as const;`,
        );
        return printApp(
          [line, constants.join('\n')],
          `themes.map((theme) => (\n${indent(row)}\n))`,
        );
      },
    },
  };
}
