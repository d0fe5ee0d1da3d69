import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { GameName, Period, RankingAnswer } from '../../server/protocol.js';
import { callApi } from '../server/api.js';
import { Button } from '../shell/Button.js';
import { useText } from '../shell/locales/en.js';
import { useRankingText } from './locales/en.js';
import { RankingTable } from './RankingTable.js';

interface RankingListProps {
  game: GameName;
  level: string;
  noGuess: boolean;
  period: Period;
  /** From the address: a number, or `entry-<id>` for the page that has that entry's player. */
  page: string | undefined;
  onPage(page: number): void;
}

function queryFor(page = ''): string {
  const [, entry, number] = page.match(/^(?:entry-([1-9]\d{0,14})|([1-9]\d{0,4}))$/) ?? [];
  return entry ? `entry=${entry}` : `page=${number ?? 1}`;
}

/** One list, a page at a time. The page on show stays until the next has arrived. */
export function RankingList(props: RankingListProps): ReactElement {
  const { game, level, noGuess, period, page, onPage } = props;
  const text = useRankingText();
  const { loading } = useText();
  const [answer, setAnswer] = useState<RankingAnswer | 'failed'>();
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads(reloads + 1);
  const path = `rankings/${game}/${level}?period=${period}&noGuess=${noGuess}&${queryFor(page)}`;

  const show = useEffectEvent((fetched: RankingAnswer | 'failed'): void => {
    if (fetched !== 'failed' && fetched.page > 1 && fetched.entries.length === 0) onPage(1);
    else setAnswer(fetched);
  });
  useEffect(() => {
    let isCurrent = true;
    callApi<RankingAnswer>(path)
      .catch(() => 'failed' as const)
      .then((fetched) => isCurrent && show(fetched));
    return () => {
      isCurrent = false;
    };
  }, [path, reloads]);

  if (answer === 'failed') {
    const retry = (): void => {
      setAnswer(undefined);
      reload();
    };
    return (
      <div className="well empty message">
        <p role="alert">{navigator.onLine ? text.failed : text.offline}</p>
        <Button onClick={retry}>{text.retry}</Button>
      </div>
    );
  }
  if (!answer || answer.entries.length === 0) {
    return (
      <p className="well empty" role="status">
        {answer ? text.empty : loading}
      </p>
    );
  }
  return (
    <RankingTable
      game={game}
      rows={answer.entries}
      paging={{ ...answer, onChange: onPage }}
      onWithdrawn={reload}
    />
  );
}
