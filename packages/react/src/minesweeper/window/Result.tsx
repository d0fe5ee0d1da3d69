import type { BoardView, Game, GameState } from '@minado/core';
import { type GameMetrics, measureGame } from '@minado/core/replay';
import { type ReactElement, useMemo } from 'react';
import { styled } from 'styled-components';
import { RESET } from '../../ui/css.js';
import { formatDecimal, formatSeconds } from '../../ui/wording.js';
import type { AllLabels } from './labels.js';

export { WholeBoard } from './WholeBoard.js';

const Figures = styled.dl.withConfig({ componentId: 'minado-result' })`
  ${RESET}
  display: flex;
  flex-wrap: wrap;
  gap: 2px 10px;
  justify-content: space-evenly;
  line-height: 1.2;
  & * { ${RESET} font: inherit; }
  & dt { font-size: 12px; }
  & dd { font-weight: 700; font-variant-numeric: tabular-nums; }
`;

export const formatTime = (locale: string, text: AllLabels, milliseconds: number): string =>
  text.seconds(formatSeconds(locale, milliseconds));

interface ResultProps {
  game: BoardView;
  /** The final state. Another ending has another. */
  state: GameState;
  locale: string;
  text: AllLabels;
}

/** The figures of a board's work need its mines and its log, which only a whole game has. */
function metricsOf(view: BoardView & Partial<Game>): GameMetrics | undefined {
  return view.moves && view.layout?.() ? measureGame(view as Game) : undefined;
}

function workOf(metrics: GameMetrics, locale: string, text: AllLabels): (string | number)[][] {
  const { bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = metrics;
  return [
    [text.bbbv, solvedBbbv === bbbv ? bbbv : `${solvedBbbv}/${bbbv}`],
    [text.bbbvPerSecond, bbbvPerSecond === null ? '—' : formatDecimal(locale, bbbvPerSecond, 2)],
    [text.clicks, clicks],
    [text.efficiency, `${Math.round(100 * (efficiency ?? 0))}%`],
  ];
}

export function Result({ game, state, locale, text }: ResultProps): ReactElement {
  const metrics = useMemo(() => metricsOf(game), [game, state]);
  const time = formatTime(locale, text, game.elapsed());
  const figures = [
    [state.assisted ? text.assistedTime : text.resultTime, time],
    ...(metrics ? workOf(metrics, locale, text) : []),
  ];
  return (
    <section aria-label={text.results}>
      <Figures>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Figures>
    </section>
  );
}
