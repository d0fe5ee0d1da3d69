import type { Args, Decorator, StoryContext } from '@storybook/react-vite';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { importOf, printApp, printElement } from './print.js';
import { propsOf } from './toolbar.js';

/** A story's `print` parameter, which writes the file that renders it with these props. */
export type Print = (props: Args) => string;

/** The whole file that an app needs to show a story as it now stands. */
export function showCode(_source: string, context: StoryContext): string {
  // These only feed the Actions panel.
  const { onStart, onMove, onEnd, ...props } = propsOf(context);
  const print: Print | undefined = context.parameters.print;
  if (print) return print(props);
  const { name, line } = importOf(context.component);
  return printApp([line], printElement(name, props));
}

/** The Code panel and "Show code" follow the controls only if the story sends them its code. */
export const withLiveCode: Decorator = (story, context) => {
  useEffect(() => {
    // It skips `showCode` for an empty source.
    emitTransformCode(context.name, context);
  });
  return story();
};
