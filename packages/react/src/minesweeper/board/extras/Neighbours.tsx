import type { BoardView, Point } from '@minado/core';
import { type ReactElement, type RefObject, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { Unseen } from '../../../ui/Announcer.js';
import { color, px } from '../../../ui/css.js';
import { listen } from '../../../ui/dom.js';
import { cellOfEvent } from '../../input/controls.js';
import { type Geometry, hasCell } from '../geometry.js';
import { CellLayer, placeOf } from './Highlights.js';
import type { RuleLabels } from './labels.js';

/** Two tones, to show on any tile. */
const Outlines = styled(CellLayer).withConfig({ componentId: 'minado-neighbours' })`
  && > div { border: ${px(1.5)} solid ${color('focus')}; box-shadow: inset 0 0 0 ${px(1)} ${color('open')}; }
`;

interface NeighboursProps {
  game: BoardView;
  geometry: Geometry;
  grid: RefObject<HTMLElement | null>;
  text: RuleLabels;
}

/** Outlines the neighbours of the cell under the pointer, the finger or the focus, whichever moved last. */
export function Neighbours({ game, geometry, grid, text }: NeighboursProps): ReactElement {
  const [pointed, setPointed] = useState<Point & { isByKeys: boolean }>();
  useEffect(() => {
    const element = grid.current;
    if (!element) return;
    const point = (event: Event): void => {
      const cell = cellOfEvent(element, event);
      if (cell) setPointed({ ...cell, isByKeys: event.type === 'focusin' });
    };
    return listen(element, {
      pointerover: point,
      pointerdown: point,
      focusin: point,
      // A finger hides the cells around it, so their outlines stay once it has lifted.
      pointerleave: ({ pointerType }) => pointerType === 'mouse' && setPointed(undefined),
      focusout: () => setPointed((last) => (last?.isByKeys ? undefined : last)),
    });
  }, [grid]);

  const cells =
    pointed && hasCell(geometry, pointed.x, pointed.y) ? game.neighbours(pointed.x, pointed.y) : [];
  const isNumber =
    cells.length > 0 && pointed?.isByKeys && Number(game.cellAt(pointed.x, pointed.y)) > 0;
  return (
    <>
      <Outlines aria-hidden>
        {cells.map((cell, place) => (
          <div key={place} data-neighbour={`${cell.x},${cell.y}`} style={placeOf(geometry, cell)} />
        ))}
      </Outlines>
      <Unseen aria-live="polite">
        {isNumber && text.neighbours(cells.map(({ x, y }) => [x + 1, y + 1]))}
      </Unseen>
    </>
  );
}
