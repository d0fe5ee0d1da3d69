import type { Point, Topology } from '@minado/core';
import { type CSSProperties, memo, type ReactElement, useEffect, useMemo, useRef } from 'react';
import { INHERITED } from '../../ui/look.js';
import { keepInView } from '../board/scrolling.js';
import { Frame, type FrameProps } from '../frame/Frame.js';
import type { DeckProps } from './Controls.js';
import { usePointer } from './pointer.js';
import { Stage } from './styles.js';
import { usePlace } from './usePlace.js';
import { reviewOfMove } from './useReview.js';

type ReplayBoardProps = Pick<
  FrameProps,
  'theme' | 'scale' | 'locale' | 'viewSize' | 'renderCell' | 'icons'
> &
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
  const { topology } = playback.view.getState();
  const { board, rewind: newGame, keys } = text;
  const labels = useMemo(() => ({ ...board, newGame, keys }), [board, newGame, keys]);

  usePointer(ref, playback);
  useEffect(() => {
    const grid = ref.current?.querySelector<HTMLElement>('[role="grid"]');
    if (grid && cell) keepInView(grid, cell, playback.view.getState());
  }, [cell, playback]);

  const safer = reviewOfMove(review, marked)?.safer;
  return (
    <Stage
      ref={ref}
      style={{ ...markerAt('move', cell, topology), ...markerAt('safer', safer, topology) }}
    >
      <StillFrame
        game={playback.view}
        labels={labels}
        lang={undefined}
        {...look}
        theme={INHERITED}
      />
    </Stage>
  );
}
