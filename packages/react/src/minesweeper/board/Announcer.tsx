import type { Game, GameEvent } from '@minado/core';
import { type ReactElement, useEffect, useState } from 'react';
import { useLatest } from '../../common/hooks.js';
import { cellNames, clockSeconds, type Labels } from '../labels.js';
import { Unseen } from './boardStyles.js';

/** What to say about a change, if anything. */
function describe(game: Game, labels: Labels, event: GameEvent): string | null {
  const { move, state, previous, cells } = event;
  if (!move) return state.status === 'ready' && !state.error ? labels.newGame : null;
  if (state.paused !== previous.paused) return state.paused ? labels.paused : labels.board;

  const [first] = cells;
  if (first === undefined) return null;
  if (state.status === 'won') return labels.won(clockSeconds(move.time));
  if (state.status === 'lost') return labels.lost;
  if (move.type === 'undo') return labels.undone;
  if (cells.length > 1) return labels.opened(cells.length);

  const name = cellNames(labels)[game.cellAt(first % state.width, Math.floor(first / state.width))];
  return move.type === 'mark' ? `${name}. ${labels.minesLeft}: ${state.minesLeft}` : name;
}

/** Tells a screen reader what each move did. */
export function Announcer({ game, labels }: { game: Game; labels: Labels }): ReactElement {
  const latestLabels = useLatest(labels);
  const [{ text, count }, setMessage] = useState({ text: '', count: 0 });

  useEffect(
    () =>
      game.subscribe((event) => {
        const text = describe(game, latestLabels.current, event);
        if (text !== null) setMessage((last) => ({ text, count: last.count + 1 }));
      }),
    [game, latestLabels],
  );

  // A new element each time, or the same words twice running would be said once.
  return (
    <Unseen role="status">
      <span key={count}>{text}</span>
    </Unseen>
  );
}
