// A hint's card floats, so that nothing on the page moves. It goes where it hides the least,
// and keeps off the elements that a page marks with `data-minado-clear`.
import type { Point } from '@minado/core';
import { columnsAcross, type Geometry } from '../board/geometry.js';

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

const GAP = 4;
/** How much it matters to hide a pixel of each. */
const COSTS = { spoken: 400, clear: 100, flagSwitch: 40, button: 2, board: 2, game: 0.2 };

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, across) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

function boxOfCell(grid: DOMRect, geometry: Geometry, { x, y }: Point): Box {
  const side = grid.width / columnsAcross(geometry);
  const left = grid.left + (x + (geometry.topology === 'hex' ? (y % 2) / 2 : 0)) * side;
  const top = grid.top + y * side;
  return { left, top, right: left + side, bottom: top + side };
}

export function placeCard(card: HTMLElement, geometry: Geometry, spoken: readonly Point[]): void {
  const scroller = card.parentElement as HTMLElement;
  const root = card.closest('[data-minado="window"]') ?? card.closest('[data-minado]') ?? scroller;
  const grid = (scroller.firstElementChild as Element).getBoundingClientRect();
  const [game, board] = [root.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const { offsetWidth: width, offsetHeight: height } = card;
  const { clientWidth } = card.ownerDocument.documentElement;
  const buttons = [...root.querySelectorAll('button')].filter((button) => !card.contains(button));
  const clear = [...card.ownerDocument.querySelectorAll('[data-minado-clear]')].map((element) =>
    element.getBoundingClientRect(),
  );
  const obstacles: (readonly [Box, number])[] = [
    [game, COSTS.game],
    [board, COSTS.board],
    ...buttons.map(
      (button) =>
        [
          button.getBoundingClientRect(),
          COSTS[button.matches('[aria-pressed]') ? 'flagSwitch' : 'button'],
        ] as const,
    ),
    ...clear.map((box) => [box, COSTS.clear] as const),
    ...spoken.map((cell) => [boxOfCell(grid, geometry, cell), COSTS.spoken] as const),
  ];

  const target = spoken[0] ? boxOfCell(grid, geometry, spoken[0]) : board;
  const centre = (board.left + board.right - width) / 2;
  const lefts = [centre, game.right + GAP, game.left - GAP - width];
  const tops = [
    game.bottom + GAP,
    board.top,
    target.top - height / 2,
    game.top - GAP - height,
    board.top - GAP - height,
    board.bottom - height,
    ...clear.flatMap(({ top, bottom }) => [bottom + GAP, top - GAP - height]),
  ];
  const places = lefts.flatMap((wantedLeft) =>
    tops.map((wantedTop) => {
      const left = Math.max(GAP, Math.min(clientWidth - GAP - width, wantedLeft));
      const top = Math.max(GAP, Math.min(innerHeight - GAP - height, wantedTop));
      const box = { left, top, right: left + width, bottom: top + height };
      const distance = Math.hypot(left + width / 2 - target.left, top + height / 2 - target.bottom);
      return {
        left,
        top,
        cost: obstacles.reduce((sum, [other, cost]) => sum + overlap(box, other) * cost, distance),
      };
    }),
  );
  const { left, top } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
  Object.assign(card.style, { left: `${left}px`, top: `${top}px` });
  // A card that stayed behind would lie over the rest of the page.
  card.style.visibility = board.bottom < 0 || board.top > innerHeight ? 'hidden' : '';
}
