import type { BoardView, GameEvent } from '@minado/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useGameState } from '../../../game/useGameState.js';
import { Announcer } from '../../../ui/Announcer.js';
import { ArtPath, PATHS_BY_LOOK } from '../../../ui/ArtPath.js';
import { byLook, color, px, RESET } from '../../../ui/css.js';
import { LIVES_HEIGHT } from '../geometry.js';
import type { RuleLabels } from './labels.js';

/** As many as fit the narrowest frame. More lives show as one heart and a number. */
const MOST_HEARTS = 9;
const PIXEL_HEART =
  'M2.5.5h2v1h2v-1h2v1h1v1h1v3h-1v1h-1v1h-1v1h-1v1h-2v-1h-1v-1h-1v-1h-1v-1h-1v-3h1v-1h1z';
const FLAT_HEART =
  'M5.5 9.4C2.5 7.3.7 5.5.7 3.4a2.5 2.5 0 0 1 4.8-1 2.5 2.5 0 0 1 4.8 1c0 2.1-1.8 3.9-4.8 6z';

/** It lies in the room that a frame leaves above the board. A board with no frame only announces. */
const Hearts = styled.div.withConfig({ componentId: 'minado-lives' })`
  ${RESET}
  position: absolute;
  bottom: calc(100% + ${px(4)});
  left: 50%;
  display: none;
  gap: ${px(3)};
  align-items: center;
  height: ${px(LIVES_HEIGHT - 1)};
  font-size: ${px(11)};
  font-weight: 700;
  line-height: 1;
  translate: -50%;
  [data-lives] & { display: flex; }
  svg {
    flex: none;
    width: ${px(11)};
    height: ${px(10)};
    overflow: visible;
    fill: ${color('danger')};
    stroke: ${byLook(color('ink'), color('danger'))};
    shape-rendering: ${byLook('crispEdges', 'auto')};
  }
  svg[data-life='lost'] { fill: none; }
  ${PATHS_BY_LOOK}
`;

export function Lives({ game, text }: { game: BoardView; text: RuleLabels }): ReactElement {
  const [lives = 1, left = lives] = useGameState(game, (state) => [state.lives, state.livesLeft]);
  const isCounted = lives > MOST_HEARTS;
  const describe = ({ move, state, previous }: GameEvent): string | null =>
    move && state.status === 'playing' && Number(state.livesLeft) < Number(previous.livesLeft)
      ? text.lifeLost(Number(state.livesLeft))
      : state.livesLeft === previous.livesLeft
        ? null
        : '';
  return (
    <>
      <Hearts role="img" aria-label={text.lives(left)} translate="no">
        {Array.from({ length: isCounted ? 1 : lives }, (_, life) => (
          <svg key={life} viewBox="0 0 11 10" data-life={life < left ? 'left' : 'lost'} aria-hidden>
            <ArtPath pixel={PIXEL_HEART} flat={FLAT_HEART} />
          </svg>
        ))}
        {isCounted && <span>{left}</span>}
      </Hearts>
      <Announcer {...{ game, describe }} />
    </>
  );
}
