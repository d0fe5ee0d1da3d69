import { type ReactElement, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { Pager } from '../desktop/Pager.js';
import { WatchButton } from '../desktop/WatchButton.js';
import { type PlayedGame, replays } from '../stores/history.js';
import { useFormats } from '../text/formats.js';
import { useText } from '../text/useText.js';
import { useStatisticsText } from './text.js';

const PAGE_SIZE = 10;

function GameRow({ game, onWatch }: { game: PlayedGame; onWatch(): void }): ReactElement {
  const text = useStatisticsText();
  const format = useFormats();
  const { playedAt, result, unfair, milliseconds, bbbv, solvedBbbv, clicks } = game;
  const isFinished = result !== 'unfinished';
  const when = format.dateTime(playedAt);
  return (
    <tr>
      <td>{when}</td>
      <td>
        {text.results[result]}
        {unfair && <small> ({text.unfair[unfair]})</small>}
      </td>
      <td className="number">{format.seconds(isFinished ? milliseconds : null)}</td>
      <td className="number roomy">{isFinished && format.count(bbbv)}</td>
      <td className="number roomy">
        {format.ratio(milliseconds ? (1000 * solvedBbbv) / milliseconds : null)}
      </td>
      <td className="number roomy">{format.percent(clicks ? solvedBbbv / clicks : null)}</td>
      <td className="number">
        {isFinished && <WatchButton label={text.watch(when)} onClick={onWatch} />}
      </td>
    </tr>
  );
}

/** Games that are given oldest first, shown newest first. */
export function GameTable({ games }: { games: readonly PlayedGame[] }): ReactElement {
  const text = useStatisticsText();
  const { metrics, pages } = useText();
  const [page, setPage] = useState(1);
  const [isMissing, setMissing] = useState(false);
  const end = Math.max(0, games.length - (page - 1) * PAGE_SIZE);

  const watch = async (id: string): Promise<void> => {
    const replay = await replays.get(id);
    if (replay) navigate(`/replay/${replay.save}`);
    setMissing(!replay);
  };

  return (
    <>
      <div className="well">
        <table>
          <thead>
            <tr>
              <th>{text.when}</th>
              <th>{text.result}</th>
              <th className="number">{metrics.time}</th>
              <th className="number roomy">{metrics.bbbv}</th>
              <th className="number roomy">{metrics.speed}</th>
              <th className="number roomy">{metrics.efficiency}</th>
              <th className="number">{pages.replay}</th>
            </tr>
          </thead>
          <tbody>
            {games
              .slice(Math.max(0, end - PAGE_SIZE), end)
              .reverse()
              .map((game) => (
                <GameRow key={game.id} game={game} onWatch={() => watch(game.id)} />
              ))}
          </tbody>
        </table>
      </div>
      {isMissing && <p role="alert">{text.noReplay}</p>}
      <Pager page={page} hasMore={end > PAGE_SIZE} onChange={setPage} />
    </>
  );
}
