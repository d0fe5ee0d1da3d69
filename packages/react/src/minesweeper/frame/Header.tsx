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
  hideClock: boolean | undefined;
}

// Each reading subscribes by itself, so that a tick of the clock renders nothing else.

function MineCounter(props: HeaderProps): ReactElement {
  const { minesLeft, mines } = useGameState(props.game, ({ minesLeft, mines }) => ({
    minesLeft,
    mines,
  }));
  return (
    <div
      {...displayProps('mines', minesLeft, resolveLabels(props), Math.max(3, `${mines}`.length))}
    />
  );
}

function Clock(props: HeaderProps): ReactElement {
  const elapsed = useElapsed(props.game);
  const status = useGameState(props.game, (state) => state.status);
  const seconds = status === 'ready' || status === 'dealing' ? 0 : clockSeconds(elapsed);
  const isBlank = props.hideClock && status !== 'won' && status !== 'lost';
  return <div {...displayProps('time', isBlank ? null : seconds, resolveLabels(props))} />;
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
