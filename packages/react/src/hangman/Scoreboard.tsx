import type { HangmanState } from '@minado/core/hangman';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { byLook, color, px, RESET } from '../ui/css.js';
import { rounded } from '../ui/edges.js';
import type { HangmanLabels } from './labels.js';

const Bar = styled.div.withConfig({ componentId: 'minado-hangman-score' })`
  ${RESET}
  display: flex;
  gap: ${px(8)};
  align-items: center;
  justify-content: space-between;
  text-align: left;
  [data-points] {
    flex: none;
    padding: ${px(4)} ${px(12)};
    font-size: ${px(16)};
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }
  [data-points] { ${rounded(14)} background: ${color('display')}; color: ${byLook(color('face'), color('lit'))}; }
`;

interface ScoreboardProps {
  state: HangmanState;
  text: HangmanLabels;
}

export function Scoreboard({ state, text }: ScoreboardProps): ReactElement {
  const { level, wordNumber, wordCount, points } = state;
  const progress = wordNumber > 0 ? text.progress(wordNumber, wordCount) : text.game;
  return (
    <Bar>
      <span>{`${progress} · ${text.level(level)}`}</span>
      <span data-points={points}>{text.points(points)}</span>
    </Bar>
  );
}
