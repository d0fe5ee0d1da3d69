import { type ReactElement, useEffect, useState } from 'react';
import { useParams } from 'wouter';
import type { ReplayAnswer } from '../../server/protocol.js';
import ReplayPage from '../replay/ReplayPage.js';
import { callApi } from '../server/api.js';
import { Page } from '../shell/Page.js';
import { Loading } from '../shell/PageBoundary.js';
import { useRankingText } from './locales/en.js';

/** The replay of an entry in the ranking. Closing it goes back there. */
export default function EntryPage(): ReactElement {
  const { noReplay } = useRankingText();
  const id = Number(useParams<{ id: string }>().id);
  const [entry, setEntry] = useState<ReplayAnswer | 'failed'>();
  useEffect(() => {
    callApi<ReplayAnswer>(`replays/${id}`).then(setEntry, () => setEntry('failed'));
  }, [id]);
  const from: string | undefined = history.state?.from;

  if (!entry) return <Loading />;
  if (entry === 'failed')
    return (
      <Page name="replay" closesTo={from ?? '/ranking'}>
        <p role="alert">{noReplay}</p>
      </Page>
    );
  const closesTo = from ?? `/ranking/minesweeper/${entry.level}/all/entry-${id}`;
  return <ReplayPage save={entry.record} player={entry.player} closesTo={closesTo} />;
}
