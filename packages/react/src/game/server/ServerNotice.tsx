import { type ReactElement, useEffect, useReducer } from 'react';
import { styled } from 'styled-components';
import { color, RESET } from '../../ui/css.js';
import { useGameState } from '../useGameState.js';
import type { AnyState, AnyView } from '../view.js';
import { type ServerLabels, serverLabelsOf } from './labels.js';

/** Under the game, where it hides no cell. It never widens the game, and stays in view on a short screen. */
const Notice = styled.div.withConfig({ componentId: 'minado-server-notice' })`
  ${RESET}
  position: sticky;
  bottom: 0;
  contain: inline-size;
  &:empty { position: absolute; }
  & > span {
    display: block;
    margin-top: 6px;
    padding: 4px 8px;
    border-radius: 4px;
    background: ${color('ink')};
    color: ${color('open')};
    font-size: 13px;
  }
`;

export interface ServerNoticeProps {
  game: AnyView & { elapsed?(): number };
  locale: string | undefined;
  labels: Partial<ServerLabels>;
}

/** Says what stands between a player and the server, if anything. */
export function ServerNotice({ game, locale, labels }: ServerNoticeProps): ReactElement | null {
  const [server, isAbandoned, frozenUntil] = useGameState(
    game,
    (state: AnyState & { frozenUntil?: number }) =>
      [state.server, state.isAbandoned, state.status === 'playing' && state.frozenUntil] as const,
  );
  const wait = frozenUntil ? frozenUntil - (game.elapsed?.() ?? 0) : 0;
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = wait > 0 ? setTimeout(tick, wait % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  if (!server) return null;

  const text = serverLabelsOf(locale, labels);
  const { refusal, isReconnecting } = server;
  const [name, words] =
    (isReconnecting && ['reconnecting', text.reconnecting]) ||
    (refusal && ['refused', text.refused(refusal.reason, refusal.code)]) ||
    (isAbandoned && ['abandoned', text.abandoned]) ||
    (wait > 0 ? ['frozen', text.frozen(Math.ceil(wait / 1000))] : []);
  return (
    <Notice role="status" data-server={name}>
      {words && <span>{words}</span>}
    </Notice>
  );
}
