import type { BoardView } from '@minado/core';
import { type ReactElement, type RefObject, useEffect } from 'react';
import { styled } from 'styled-components';
import { isOver } from '../../../game/view.js';
import { byLook, color, px } from '../../../ui/css.js';
import { hasCell } from '../geometry.js';

/** A veil in the colour of an open cell, which leaves the grid's lines as they are. */
const Rules = styled.div.withConfig({ componentId: 'minado-dimming' })`
  .minado-scroller:has(> &) [data-satisfied] {
    position: relative;
    &::after {
      content: '';
      position: absolute;
      inset: ${byLook(`${px(1)} 0 0 ${px(1)}`, px(1))};
      background: ${color('open')};
      opacity: 0.65;
    }
  }
`;

function isSatisfied(game: BoardView, x: number, y: number): boolean {
  const count = hasCell(game.getState(), x, y) && game.cellAt(x, y);
  if (typeof count !== 'number' || count === 0) return false;
  const around = game.neighbours(x, y).map((cell) => game.cellAt(cell.x, cell.y));
  return around.filter((state) => state === 'flag' || state === 'exploded').length === count;
}

/** Gives `data-satisfied` to each number in view that has all its flags. */
export function Dimming({
  game,
  grid,
}: {
  game: BoardView;
  grid: RefObject<HTMLElement | null>;
}): ReactElement {
  // After every render, since scrolling brings other cells.
  useEffect(() => {
    const element = grid.current;
    function mark(isOn: boolean): void {
      for (const cell of element?.querySelectorAll<HTMLElement>('[data-x]') ?? [])
        cell.toggleAttribute(
          'data-satisfied',
          isOn && isSatisfied(game, Number(cell.dataset.x), Number(cell.dataset.y)),
        );
    }
    const update = (): void => mark(!isOver(game.getState()));
    update();
    const stop = game.subscribe(update);
    return () => {
      stop();
      mark(false);
    };
  });
  return <Rules hidden />;
}
