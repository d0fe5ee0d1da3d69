import type { BoardView } from '@minado/core';
import type { ReactElement } from 'react';
import { useGameState } from '../../game/useGameState.js';
import { clockSeconds, type LabelProps, resolveLabels } from '../labels.js';
import type { IconProps } from '../skin/custom.js';
import { displayProps, moodOf } from './headerParts.js';
import { useElapsed } from './useElapsed.js';
import { useFace } from './useFace.js';

interface HeaderProps extends LabelProps, IconProps {
  game: BoardView;
  canRestart: boolean;
}

// Each reading subscribes by itself, so that a tick of the clock renders nothing else.

function MineCounter(props: HeaderProps): ReactElement {
  const minesLeft = useGameState(props.game, (state) => state.minesLeft);
  return <div {...displayProps('mines', minesLeft, resolveLabels(props))} />;
}

function Clock(props: HeaderProps): ReactElement {
  const elapsed = useElapsed(props.game);
  const isWaiting = useGameState(
    props.game,
    ({ status }) => status === 'ready' || status === 'dealing',
  );
  return (
    <div {...displayProps('time', isWaiting ? 0 : clockSeconds(elapsed), resolveLabels(props))} />
  );
}

function RestartButton(props: HeaderProps): ReactElement {
  const face = useFace(props.game);
  return (
    <button
      type="button"
      className="minado-face"
      aria-label={resolveLabels(props).newGame}
      data-face={face}
      disabled={!props.canRestart}
      onClick={() => props.game.play?.({ type: 'restart' })}
    >
      {moodOf(face, props.icons)}
    </button>
  );
}

export function Header(props: HeaderProps): ReactElement {
  return (
    <div className="minado-header">
      <MineCounter {...props} />
      <RestartButton {...props} />
      <Clock {...props} />
    </div>
  );
}
