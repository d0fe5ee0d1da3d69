import type { Game } from '@minado/core';
import { measureGame, replayOf } from '@minado/core/replay';
import { useGameState } from '@minado/react';
import { type ReactElement, useMemo, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ICONS } from '../desktop/icons.js';
import { TitleButton } from '../desktop/TitleButton.js';
import { RankedNote } from '../ranking/RankedNote.js';
import { showDialog } from '../stores/dialog.js';
import { isRanked } from '../stores/minesweeperDeal.js';
import { metaOf } from '../stores/tickets.js';
import { useText } from '../text/useText.js';
import { replayPath } from './links.js';
import { Metrics } from './Metrics.js';

export function watchReplay(game: Game): void {
  navigate(replayPath(replayOf(game)));
}

export function share(game: Game): void {
  showDialog({ name: 'share', replay: replayOf(game), isOwn: true });
}

/** Says why no other cell will open, on a board that has a marked start. */
export function StartNote({ game }: { game: Game }): ReactElement | null {
  const { results: text } = useText();
  const { start, assisted } = useGameState(game);
  return (
    start && (
      <p className="window results start-note">
        {text.start} {assisted && text.notCounted}
      </p>
    )
  );
}

function PublishButton({ ticketId }: { ticketId: string }): ReactElement {
  return (
    <button
      type="button"
      className="button"
      onClick={() => showDialog({ name: 'publish', ticketId })}
    >
      <img src={ICONS.ranking} alt="" />
      {useText().ranked.publish}
    </button>
  );
}

/** A finished game's figures. They float, so that the face stays under a pointer that waits on it. */
export function Results({ game }: { game: Game }): ReactElement | null {
  const { results: text, close } = useText();
  const [isClosed, setClosed] = useState(false);
  const metrics = useMemo(() => measureGame(game), [game]);
  const meta = metaOf(game);
  if (isClosed) return null;
  return (
    <section className="window results" aria-label={text.title}>
      <Metrics metrics={metrics} state={game.getState()} />
      <RankedNote
        meta={meta}
        isSpoiled={!isRanked(game)}
        elapsed={metrics.elapsed}
        offer={game.getState().status === 'won' && <PublishButton ticketId={meta.ticketId ?? ''} />}
      />
      <div className="choice">
        <button type="button" className="button" onClick={() => watchReplay(game)}>
          {text.replay}
        </button>
        <button type="button" className="button" onClick={game.retry}>
          {text.retry}
        </button>
        <button type="button" className="button" onClick={() => share(game)}>
          {text.share}
        </button>
        <TitleButton glyph="close" label={close} onClick={() => setClosed(true)} />
      </div>
    </section>
  );
}
