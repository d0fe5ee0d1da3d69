import { createElement, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** What each contender's page offers to the benchmark. */
export interface Contender {
  /** The game for a layout. Making the element is not measured; rendering it is. */
  element(layout: string[]): ReactElement;
  cell(x: number, y: number): Element | null | undefined;
  openCells(): number;
}

export function enter({ element, cell, openCells }: Contender): void {
  const root = createRoot(document.getElementById('root') as HTMLElement);
  let game: ReactElement | undefined;
  Object.assign(window, {
    openCells,
    prepare(layout: string[]): void {
      if (game) flushSync(() => root.render(null));
      game = layout.length > 0 ? element(layout) : createElement('p', null, 'No game');
    },
    mount: (): void => flushSync(() => root.render(game)),
    centreOf(x: number, y: number): { x: number; y: number } {
      const box = cell(x, y)?.getBoundingClientRect();
      if (!box) throw new Error(`Cell (${x}, ${y}) was not rendered.`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    /** The second frame catches any work that the first one put off. */
    async painted(): Promise<void> {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    },
  });
}
