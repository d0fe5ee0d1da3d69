import { type ReactElement, useEffect, useState } from 'react';
import type { GameName, Period, RankingAnswer } from '../../server/protocol.js';
import { Pager } from '../desktop/Pager.js';
import { useText } from '../text/useText.js';
import { callApi } from './api.js';
import { RankingTable } from './RankingTable.js';
import { useRankingText } from './text.js';

interface RankingListProps {
  game: GameName;
  level: string;
  noGuess: boolean;
  period: Period;
}

/** One list, a page at a time. The page on show stays until the next has arrived. */
export function RankingList({ game, level, noGuess, period }: RankingListProps): ReactElement {
  const text = useRankingText();
  const { loading } = useText();
  // A new object asks again, even for the same page.
  const [wanted, setWanted] = useState({ page: 1 });
  const [answer, setAnswer] = useState<RankingAnswer | 'failed'>();

  useEffect(() => {
    let isCurrent = true;
    callApi<RankingAnswer>(
      `rankings/${game}/${level}?period=${period}&noGuess=${noGuess}&page=${wanted.page}`,
    )
      .catch(() => 'failed' as const)
      .then((fetched) => isCurrent && setAnswer(fetched));
    return () => {
      isCurrent = false;
    };
  }, [game, level, noGuess, period, wanted]);

  if (answer === 'failed') {
    const retry = (): void => {
      setAnswer(undefined);
      setWanted({ ...wanted });
    };
    return (
      <div className="well empty message">
        <p role="alert">{text.failed}</p>
        <button type="button" className="button" onClick={retry}>
          {text.retry}
        </button>
      </div>
    );
  }
  if (!answer || (answer.entries.length === 0 && answer.page === 1)) {
    return (
      <p className="well empty" role="status">
        {answer ? text.empty : loading}
      </p>
    );
  }
  return (
    <>
      <RankingTable game={game} entries={answer.entries} />
      <Pager page={answer.page} hasMore={answer.hasMore} onChange={(page) => setWanted({ page })} />
    </>
  );
}
