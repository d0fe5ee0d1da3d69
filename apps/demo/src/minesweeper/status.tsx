import type { BoardView, Game } from '@minado/core';
import { useGameState } from '@minado/react';
import { lazy, type ReactElement } from 'react';
import { useRanked } from '../ranking/choice.js';
import { PageBoundary } from '../shell/PageBoundary.js';
import type { BoardNote } from './daily.js';
import { useMinesweeperText } from './locales/en.js';

const MoreNotes = lazy(() => import('../results/MoreNotes.js'));

export interface NotesProps {
  view: BoardView;
  /** The whole game behind it. A ranked one has none until it is over. */
  game: Game | undefined;
  note: BoardNote | undefined;
}

/** What the site says under the board. */
export function Notes(props: NotesProps): ReactElement {
  const { view, note } = props;
  const { status, start, position } = useGameState(view);
  const { noSafeStart } = useMinesweeperText();
  const { isOn } = useRanked();
  const hasMore = status === 'won' || status === 'lost' || note?.day || isOn;
  return (
    <PageBoundary isQuiet>
      {note?.isGiven && status === 'ready' && !start && !position && <small>{noSafeStart}</small>}
      {hasMore && <MoreNotes {...props} />}
    </PageBoundary>
  );
}
