// All that lies over a board which is more than a plain one. It loads on first use.
import type { BoardView } from '@minado/core';
import { type ReactElement, type RefObject, useSyncExternalStore } from 'react';
import { useGameState } from '../../../game/useGameState.js';
import { listen } from '../../../ui/dom.js';
import { useLoaded } from '../../../ui/useLoaded.js';
import type { Labels } from '../../labels.js';
import type { Geometry } from '../geometry.js';
import type { Side } from '../useViewport.js';
import { Cues } from './Cues.js';
import { Curtain } from './Curtain.js';
import { Dimming } from './Dimming.js';
import { Forgiveness } from './Forgiveness.js';
import { type HighlightProps, Highlights } from './Highlights.js';
import { Lives } from './Lives.js';
import { ruleLabelsOf } from './labels.js';
import { Neighbours } from './Neighbours.js';
import { usePauseWhenHidden } from './usePauseWhenHidden.js';
import { useScrolling } from './useScrolling.js';
import { WrapCue } from './WrapCue.js';

export { ServerNotice } from '../../../game/server/ServerNotice.js';
export { requestHint } from '../../hints/requestHint.js';
export { ALL_ICONS } from '../../skin/allIcons.js';
export { FooterButtons } from './FooterButtons.js';
export { flagAround } from './flagAround.js';

export interface EffectProps {
  /** Adds a ripple to each opening, a blast to a mine and confetti to a win, unless the reader prefers less motion. Default: false. */
  effects?: boolean | undefined;
  /** Dims each number that has all its flags. Default: false. */
  dimSatisfied?: boolean | undefined;
}

interface ExtrasProps extends HighlightProps, EffectProps {
  /** The same object for as long as it is the same game. */
  game: BoardView;
  geometry: Geometry;
  grid: RefObject<HTMLElement | null>;
  clipped: readonly Side[];
  locale?: string | undefined;
  labels: Labels;
  pauseWhenHidden?: boolean | undefined;
  /** Gives the board's tab stop the focus. */
  focus(): void;
}

const loadEffects = (): Promise<typeof import('../../effects/Effects.js')> =>
  import('../../effects/Effects.js');

const lessMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
const followMotion = (change: () => void): (() => void) =>
  typeof lessMotion?.addEventListener === 'function' ? listen(lessMotion, { change }) : () => {};
const wantsLessMotion = (): boolean | undefined => lessMotion?.matches;

/** What scrolls with the cells. */
export function OnCells({
  game,
  geometry,
  grid,
  highlights,
  dimSatisfied,
  locale,
  labels,
}: ExtrasProps): ReactElement | null {
  const [isPaused, hasNeighbourhood] = useGameState(game, (state) => [
    state.paused,
    !!state.neighbourhood,
  ]);
  if (isPaused) return null;
  return (
    <>
      {dimSatisfied && <Dimming {...{ game, grid }} />}
      {highlights !== undefined && <Highlights {...{ geometry, highlights }} />}
      {hasNeighbourhood && (
        <Neighbours {...{ game, geometry, grid }} text={ruleLabelsOf(locale, labels)} />
      )}
    </>
  );
}

/** What stays where it is. */
export function OverWell(props: ExtrasProps): ReactElement {
  const { game, geometry, grid, clipped } = props;
  const text = ruleLabelsOf(props.locale, props.labels);
  const [isPaused, isForgiving] = useGameState(game, ({ paused, forgiven }) => [
    paused,
    forgiven !== undefined,
  ]);
  const isStill = useSyncExternalStore(followMotion, wantsLessMotion);
  const effects = useLoaded(loadEffects, Boolean(props.effects) && !isStill);
  usePauseWhenHidden(game, props.pauseWhenHidden, grid);
  useScrolling(game, grid, clipped);
  const resume = (): void => {
    props.focus();
    game.play?.({ type: 'resume' });
  };
  return (
    <>
      <Cues sides={clipped} />
      {geometry.topology === 'torus' && <WrapCue data-wraps="" />}
      {effects && <effects.Effects {...{ game, grid }} />}
      {isPaused && <Curtain labels={props.labels} onResume={resume} />}
      {geometry.lives && <Lives {...{ game, text }} />}
      {isForgiving && <Forgiveness {...{ game, text }} />}
    </>
  );
}
