import type { Game } from '@minado/core';
import { useGameState } from '@minado/react';
import type { ReactElement } from 'react';
import { isRanked } from '../stores/minesweeperDeal.js';
import { metaOf } from '../stores/tickets.js';
import { useText } from '../text/useText.js';

/** Says, beside the menus, whether a game that was meant for the ranking is in it. */
export function RankedBadge({ game }: { game: Game }): ReactElement {
  const { ranked: text } = useText();
  useGameState(game);
  const { ticketId, missedServer } = metaOf(game);
  const [label, reason] = isRanked(game)
    ? [text.label, text.playing]
    : [text.unranked, missedServer ? text.missedServer : text.spoiled];
  return (
    <span className="ranked-badge" aria-live="polite">
      {(ticketId || missedServer) && <span title={reason}>{label}</span>}
    </span>
  );
}
