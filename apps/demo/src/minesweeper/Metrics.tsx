import type { GameState } from '@minado/core';
import type { GameMetrics } from '@minado/core/replay';
import type { ReactElement } from 'react';
import { Figures } from '../desktop/Figures.js';
import { isOver } from '../stores/attempt.js';
import { useFormats } from '../text/formats.js';
import { useText } from '../text/useText.js';

export function Metrics({
  metrics,
  state,
}: {
  metrics: GameMetrics;
  state: GameState;
}): ReactElement {
  const { metrics: text } = useText();
  const format = useFormats();
  const { elapsed, bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = metrics;
  const figures = [
    [
      !isOver(state) ? text.unfinished : state.assisted ? text.assistedTime : text.time,
      format.seconds(elapsed),
    ],
    [
      text.bbbv,
      solvedBbbv === bbbv
        ? format.count(bbbv)
        : `${format.count(solvedBbbv)}/${format.count(bbbv)}`,
    ],
    [text.speed, format.ratio(bbbvPerSecond)],
    [text.clicks, format.count(clicks)],
    [text.efficiency, format.percent(efficiency)],
  ] as const;
  return <Figures figures={figures} />;
}
