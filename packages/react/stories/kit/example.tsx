import type { ComponentType, ReactElement } from 'react';
import { printApp, printElement } from './print.js';
import type { Print } from './showCode.js';

/** A story together with the code that it shows. */
export interface Printed<Props> {
  render(props: Props): ReactElement;
  parameters: { print: Print; controls: { include?: string[] } };
}

export const LOOK = ['theme', 'locale', 'scale'];

/**
 * A story that renders the one component that a file exports, and shows that file's text.
 * `controls` lists the props that the component passes on, if it does not pass on all.
 */
export function example<Props extends object>(
  Example: ComponentType<Props>,
  source: string,
  controls?: string[],
): Printed<Props> {
  const name = /^export function (\w+)/m.exec(source)?.[1];
  if (!name) throw new Error('An example must export its component as a function declaration.');
  return {
    render: (props) => <Example {...props} />,
    parameters: {
      print: (props) => printApp([source], printElement(name, props)),
      controls: controls ? { include: controls } : {},
    },
  };
}

/** An example on a page of prose, where no component says which of the toolbar's props it takes. */
export function pageExample<Props extends object>(
  Example: ComponentType<Props>,
  source: string,
  takes: (keyof Props & string)[],
): Printed<Props> & { argTypes: object } {
  const argTypes = Object.fromEntries(takes.map((name) => [name, { name }]));
  return { ...example(Example, source), argTypes };
}
