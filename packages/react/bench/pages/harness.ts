import { createElement, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { styled } from 'styled-components';

/** What each contender's page offers to the benchmark. */
export interface Contender {
  /** The game for a layout. Making the element is not measured; rendering it is. */
  element(layout: string[]): ReactElement;
  cell(x: number, y: number): Element | null | undefined;
  openCells(): number;
}

export function enter({ element, cell, openCells }: Contender): void {
  const root = createRoot(document.getElementById('root') as HTMLElement);
  // A host has rendered something of its own before it mounts a game.
  const Title = styled.h1`color: navy; &:hover { color: blue; }`;
  flushSync(() => root.render(createElement(Title, null, 'A host')));
  let game: ReactElement | undefined;
  Object.assign(window, {
    openCells,
    prepare(layout: string[]): void {
      flushSync(() => root.render(null));
      game = element(layout);
    },
    mount: (): void => flushSync(() => root.render(game)),
    centreOf(x: number, y: number): { x: number; y: number } {
      const box = cell(x, y)?.getBoundingClientRect();
      if (!box) throw new Error(`Cell (${x}, ${y}) was not rendered.`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    async framesOfEffect(): Promise<number[]> {
      const times: number[] = [];
      for (;;) {
        const time = await new Promise<number>(requestAnimationFrame);
        if (document.querySelector('[data-effect]')) times.push(time);
        else if (times.length > 0)
          return times.slice(1).map((each, i) => each - (times[i] ?? each));
      }
    },
    /** The second frame catches any work that the first one put off. */
    async painted(): Promise<void> {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    },
  });
}
