import type { Point, Topology } from '@minado/core';
import { type CSSProperties, memo, type ReactElement, useEffect, useMemo, useRef } from 'react';
import { Frame, type FrameProps } from '../minesweeper/Frame.js';
import type { DeckProps } from './Controls.js';
import { Stage } from './styles.js';
import { usePlace } from './usePlace.js';
import { reviewOfMove } from './useReview.js';

type ReplayBoardProps = Pick<FrameProps, 'theme' | 'scale' | 'locale' | 'viewSize' | 'renderCell'> &
  Pick<DeckProps, 'playback' | 'review' | 'picked' | 'text'>;

const StillFrame = memo(Frame);

function markerAt(name: string, cell: Point | null | undefined, topology: Topology): CSSProperties {
  if (!cell) return {};
  const shift = topology === 'hex' ? (cell.y % 2) / 2 : 0;
  return {
    [`--${name}-display`]: 'block',
    [`--${name}-x`]: cell.x + shift,
    [`--${name}-y`]: cell.y,
  };
}

/** Scrolls the board, and never the host's page, if a point given in shares of it is out of view. */
function keepInView(grid: HTMLElement, across: number, down: number): void {
  const scroller = grid.parentElement as HTMLElement;
  const follow = (at: number, offset: number, length: number): number =>
    Math.abs(at - offset - length / 2) > length * 0.45 ? at - length / 2 : offset;
  scroller.scrollLeft = follow(
    across * grid.offsetWidth,
    scroller.scrollLeft,
    scroller.clientWidth,
  );
  scroller.scrollTop = follow(down * grid.offsetHeight, scroller.scrollTop, scroller.clientHeight);
}

export function ReplayBoard({
  playback,
  review,
  picked,
  text,
  ...look
}: ReplayBoardProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const index = usePlace(playback, 'index');
  const marked = picked === index ? index : index - 1;
  const move = playback.replay.moves[marked];
  const cell = move && 'x' in move ? move : undefined;
  const { width, height, topology } = playback.game.getState();
  const labels = useMemo(
    () => ({ newGame: text.rewind, keys: text.keys }),
    [text.rewind, text.keys],
  );

  useEffect(() => {
    const grid = ref.current?.querySelector<HTMLElement>('[role="grid"]');
    if (grid && cell) keepInView(grid, (cell.x + 0.5) / width, (cell.y + 0.5) / height);
  }, [cell, width, height]);

  const safer = reviewOfMove(review, marked)?.safer;
  return (
    <Stage
      ref={ref}
      style={{ ...markerAt('move', cell, topology), ...markerAt('safer', safer, topology) }}
    >
      <StillFrame game={playback.game} labels={labels} {...look} />
    </Stage>
  );
}
