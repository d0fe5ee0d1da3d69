// biome-ignore-all lint/a11y/useSemanticElements: a table's layout is too slow for thousands of cells

import type { BoardView } from '@minado/core';
import { type CSSProperties, type ReactElement, useId, useRef } from 'react';
import { useSteadyView } from '../../game/identity.js';
import { useGameState } from '../../game/useGameState.js';
import { takes } from '../../game/view.js';
import { Announcer } from '../../ui/Announcer.js';
import { invalidProp } from '../../ui/checks.js';
import { useBrowserLayoutEffect, useIsHydrating, useStableJson } from '../../ui/hooks.js';
import { useStyleRepair } from '../../ui/look.js';
import { useLoaded } from '../../ui/useLoaded.js';
import { useHintState } from '../hints/hintState.js';
import type { InputOptions } from '../input/controls.js';
import { cellNames, type LabelProps, resolveLabels } from '../labels.js';
import { checkIcons, type IconProps, type RenderCell } from '../skin/custom.js';
import { describeEvent } from './describeEvent.js';
import type { EffectProps } from './extras/Extras.js';
import type { HighlightProps } from './extras/Highlights.js';
import { columnsAcross } from './geometry.js';
import { usePainter } from './painter.js';
import { Row } from './Row.js';
import { useBoardInput, useTabStop } from './useBoardInput.js';
import { useGeometry } from './useGeometry.js';
import { resolveView, spreadRows, useViewport, type ViewSize } from './useViewport.js';

export interface GridProps
  extends LabelProps,
    InputOptions,
    IconProps,
    HighlightProps,
    EffectProps {
  /** The game to show and play, from `useMinesweeper` or `createGame`, or any other view of a board. */
  game: BoardView;
  /**
   * Draws each cell's content on a blank tile, in place of the theme's art; return `undefined` to
   * keep that art. The board keeps the input, the data attributes and the screen readers' names.
   */
  renderCell?: RenderCell | undefined;
  /**
   * The most columns and rows to show at once; `Infinity` fills the window. Default: the whole
   * board, or 40×30 of one with more than 2,500 cells.
   */
  viewSize?: ViewSize | undefined;
  /** Shows each covered cell's chance of a mine, which marks the game as assisted. Default: false. */
  probabilities?: boolean | undefined;
}

/** What a frame or a window hands on to its board. */
export const BOARD_PROPS = [
  'clickToChord',
  'clickToFlag',
  'dimSatisfied',
  'longPress',
  'renderCell',
  'icons',
  'viewSize',
  'highlights',
  'effects',
] as const;

const loadOverlay = (): Promise<typeof import('../hints/Overlay.js')> =>
  import('../hints/Overlay.js');

export const loadExtras = (): Promise<typeof import('./extras/Extras.js')> =>
  import('./extras/Extras.js');

/** Larger than any board, where a style cannot hold `Infinity`. */
const UNLIMITED = 9999;

/** All that lies in the board's well. */
export function Grid(
  props: GridProps & { isPixelArt?: boolean; pauseWhenHidden?: boolean | undefined },
): ReactElement {
  const { game, locale, renderCell, icons, viewSize, probabilities, highlights, readOnly } = props;
  const steady = useSteadyView(game);
  const labels = resolveLabels(props);
  const names = useStableJson(cellNames(labels));
  const [isPaused, isDealing, hasHouseRules] = useGameState(game, (state) => [
    state.paused,
    state.status === 'dealing',
    (state.lives ?? state.neighbourhood ?? state.forgiven) !== undefined,
  ]);
  const geometry = useGeometry(game);
  const { width, height, shape } = geometry;
  const isHex = geometry.topology === 'hex';
  const wraps = geometry.topology === 'torus';
  checkIcons(icons);
  const { longPress = 0 } = props;
  if (!(longPress >= 0)) throw invalidProp('longPress', 'milliseconds', longPress);

  const scrollerRef = useRef<HTMLDivElement>(null);
  const gridRef = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const isHydrating = useIsHydrating();
  const view = resolveView(viewSize, width, height);
  // A whole rectangle takes its size from its cells, so a server's markup needs no `style`.
  const sizes = (view || shape) && {
    '--mn-columns': columnsAcross(geometry),
    '--mn-rows': height,
    '--mn-view-columns': Math.min(view?.width ?? UNLIMITED, UNLIMITED),
    '--mn-view-rows': Math.min(view?.height ?? UNLIMITED, UNLIMITED),
  };
  useStyleRepair(scrollerRef, sizes);

  const viewport = useViewport(gridRef, width, height);
  const { fromX, toX, clipped } = viewport;
  const roving = useTabStop(game);
  const { tabStop } = roving;
  const isPainted =
    !isHydrating && !renderCell && icons?.mine === undefined && icons?.flag === undefined;
  usePainter(
    gridRef,
    { game, viewport, tabStop, names, geometry, hasDigits: !props.isPixelArt },
    isPainted,
  );
  const hasExtras = isPaused || hasHouseRules || wraps || clipped[0] || highlights !== undefined;
  const wantsExtras =
    props.effects || props.pauseWhenHidden || props.dimSatisfied || props.clickToFlag;
  const extras = useLoaded(loadExtras, !!(hasExtras || wantsExtras));
  const focusCell = useBoardInput(steady, gridRef, roving, {
    ...props,
    beforeOpening: props.clickToFlag && extras?.flagAround,
  });

  // The painter and React each make their own cells, so the focus must cross from one to the other.
  const hadFocus = gridRef.current?.matches(':focus-within');
  useBrowserLayoutEffect(() => (hadFocus ? focusCell(tabStop) : undefined), [isPainted]);

  const hintState = useHintState(game);
  const overlay = useLoaded(
    loadOverlay,
    probabilities || hintState.status === 'thinking' || hintState.status === 'ready',
  );
  const overlayProps = {
    game,
    hintState,
    probabilities,
    viewport,
    tabStop,
    focusCell,
    labels,
    locale,
  };

  const extraProps = {
    ...props,
    game: steady,
    geometry,
    grid: gridRef,
    clipped,
    labels,
    focus: () => focusCell(tabStop),
  };

  return (
    <>
      {/* Firefox makes whatever scrolls a tab stop, unless told not to. */}
      <div
        ref={scrollerRef}
        className="minado-scroller"
        tabIndex={-1}
        style={sizes as CSSProperties}
      >
        <div
          ref={gridRef}
          className="minado-grid"
          role="grid"
          translate="no"
          aria-label={labels.board}
          aria-describedby={keysId}
          aria-colcount={width}
          aria-rowcount={height}
          aria-readonly={readOnly || !takes(game, 'reveal') || undefined}
          data-shaped={shape && ''}
          aria-busy={isDealing || undefined}
        >
          {!isPainted &&
            spreadRows(viewport, tabStop.y, shape).map(([y, gap]) => (
              <Row
                key={y}
                {...{ game, y, gap, fromX, toX, names, renderCell, icons }}
                outline={shape?.[y]}
                isShifted={isHex && y % 2 === 1}
                tabStopX={y === tabStop.y ? tabStop.x : -1}
              />
            ))}
        </div>
        {extras && <extras.OnCells {...extraProps} />}
        {overlay && <overlay.Overlay {...overlayProps} />}
      </div>
      {extras && <extras.OverWell {...extraProps} />}
      <div id={keysId} hidden>
        {wraps ? `${labels.keys} ${labels.wraps}` : labels.keys}
      </div>
      <Announcer game={steady} describe={(event) => describeEvent(game, labels, event)} />
    </>
  );
}
