import type { BoardView } from '@minado/core';
import { type ReactElement, useEffect, useState } from 'react';
import type { RuleLabels } from './labels.js';
import { Notice } from './Notice.js';

const SHOWN_MS = 4000;

/** Tells the player of each guess that was forgiven, away from the cell that it opened. */
export function Forgiveness({ game, text }: { game: BoardView; text: RuleLabels }): ReactElement {
  const [shown, setShown] = useState<{ count: number; isAbove: boolean }>();
  useEffect(
    () =>
      game.subscribe(({ move, state: { forgiven = 0, height }, previous }) => {
        if (move && 'y' in move && forgiven > (previous.forgiven ?? 0))
          setShown({ count: forgiven, isAbove: 2 * move.y >= height });
        else if (forgiven === 0) setShown(undefined);
      }),
    [game],
  );
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <Notice
      onClick={() => setShown(undefined)}
      role="status"
      data-above={shown?.isAbove ? '' : undefined}
    >
      {shown && (
        <span key={shown.count} data-forgiven="">
          {text.forgiven}
        </span>
      )}
    </Notice>
  );
}
