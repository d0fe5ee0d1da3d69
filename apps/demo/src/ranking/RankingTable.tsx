import { type ReactElement, type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { GameName, RankingEntry } from '../../server/protocol.js';
import { WatchButton } from '../desktop/WatchButton.js';
import { useSettings } from '../stores/settings.js';
import { useFormats } from '../text/formats.js';
import { useText } from '../text/useText.js';
import { callApi } from './api.js';
import { useRankingText } from './text.js';

type Column = readonly [name: string, cell: (entry: RankingEntry) => ReactNode];

export function RankingTable({
  game,
  entries,
}: {
  game: GameName;
  entries: readonly RankingEntry[];
}): ReactElement {
  const text = useRankingText();
  const { metrics, pages } = useText();
  const format = useFormats();
  const ownName = useSettings((settings) => settings.playerName);
  const [hasFailed, setFailed] = useState(false);

  const watch = (id: number): Promise<void> =>
    callApi<{ record: string }>(`replays/${id}`).then(
      ({ record }) => navigate(`/replay/${record}`),
      () => setFailed(true),
    );

  const columnsOfGame: Record<GameName, Column[]> = {
    minesweeper: [
      [metrics.time, ({ milliseconds = null }) => format.seconds(milliseconds)],
      [
        pages.replay,
        ({ id, player }) => <WatchButton label={text.watch(player)} onClick={() => watch(id)} />,
      ],
    ],
    hangman: [[text.points, ({ points = 0 }) => format.count(points)]],
    mastermind: [
      [
        text.wins,
        ({ wins = 0, matches = 0 }) => `${format.count(wins)} / ${format.count(matches)}`,
      ],
      [text.averageAttempts, ({ averageAttempts = null }) => format.ratio(averageAttempts)],
    ],
  };
  const columns = columnsOfGame[game];

  return (
    <>
      <div className="well">
        <table>
          <thead>
            <tr>
              <th className="number">{text.rank}</th>
              <th>{text.player}</th>
              <th className="roomy">{text.date}</th>
              {columns.map(([name]) => (
                <th key={name} className="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.id} aria-current={entry.player === ownName || undefined}>
                <td className="number">{format.count(entry.rank)}</td>
                <td className="player-name">
                  <bdi>{entry.player}</bdi>
                  {entry.player === ownName && ` (${text.you})`}
                </td>
                <td className="roomy">{format.dateTime(Date.parse(entry.date))}</td>
                {columns.map(([name, cell]) => (
                  <td key={name} className="number">
                    {cell(entry)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hasFailed && <p role="alert">{text.noReplay}</p>}
    </>
  );
}
