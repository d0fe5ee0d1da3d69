import type { HangmanState } from '@minado/core/hangman';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { px, RESET } from '../common/css.js';
import type { Theme, ThemeProps } from '../common/themes.js';
import type { HangmanLabels } from './labels.js';

function paintBar({ $theme: theme }: ThemeProps): string {
  const isPixel = theme.look === 'pixel';
  return `
    [data-points] {
      border-radius: ${px(isPixel ? 0 : 14)};
      background: ${theme.display};
      color: ${isPixel ? theme.face : theme.lit};
    }
  `;
}

const Bar = styled.div.withConfig({ componentId: 'minado-hangman-score' })<ThemeProps>`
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
  ${paintBar}
`;

interface ScoreboardProps {
  state: HangmanState;
  theme: Theme;
  text: HangmanLabels;
}

export function Scoreboard({ state, theme, text }: ScoreboardProps): ReactElement {
  const { level, wordNumber, wordCount, points } = state;
  const progress = wordNumber > 0 ? text.progress(wordNumber, wordCount) : text.game;
  return (
    <Bar $theme={theme}>
      <span>{`${progress} · ${text.level(level)}`}</span>
      <span data-points={points}>{text.points(points)}</span>
    </Bar>
  );
}
