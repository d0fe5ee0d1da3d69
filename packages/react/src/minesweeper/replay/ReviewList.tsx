import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button.js';
import { formatSeconds } from '../../ui/wording.js';
import type { DeckProps } from './Controls.js';

const COUNTED = ['certain', 'forced', 'needless', 'unknown'] as const;
const PAGE_SIZE = 8;

interface ReviewListProps extends DeckProps {
  /** Shows the position that the player faced before a move. */
  onPick(index: number): void;
  onPractise: ((index: number) => void) | undefined;
}

export function ReviewList({
  playback,
  review,
  locale,
  text,
  onPick,
  onPractise,
}: ReviewListProps): ReactElement {
  const [shown, setShown] = useState(PAGE_SIZE);
  if (review === 'pending') return <p>{text.reviewing}</p>;
  if (review === 'failed') return <p role="alert">{text.reviewFailed}</p>;

  const guesses = review.filter(({ verdict }) => verdict === 'forced' || verdict === 'needless');
  const last = review.at(-1);
  const counts = COUNTED.map((verdict) => ({
    verdict,
    count: review.filter((move) => move.verdict === verdict).length,
  })).filter(({ verdict, count }) => count > 0 || verdict !== 'unknown');
  const isFlawless = review.every(({ probability }) => probability === 0);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it groups text, and is no form's fieldset
    <div data-part="review" role="group" aria-label={text.review}>
      <dl>
        {counts.map(({ verdict, count }) => (
          <div key={verdict} data-verdict={verdict}>
            <dt>{text.verdictName(verdict)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {last?.fatal && <strong>{text.fatal(last)}</strong>}
      {isFlawless && review.length > 0 && <strong>{text.noGuesses}</strong>}
      {guesses.length > 0 && (
        <ol>
          {guesses.slice(0, shown).map((move) => (
            <li key={move.index}>
              <Button type="button" onClick={() => onPick(move.index)}>
                <strong>
                  {text.seconds(
                    formatSeconds(locale, playback.replay.moves[move.index]?.time ?? 0),
                  )}
                </strong>
                <span>{text.verdict(move)}</span>
              </Button>
              {onPractise && move.verdict === 'needless' && (
                <Button type="button" data-practise="" onClick={() => onPractise(move.index)}>
                  {text.practise}
                </Button>
              )}
            </li>
          ))}
        </ol>
      )}
      {guesses.length > shown && (
        <Button type="button" onClick={() => setShown(shown * 4)}>
          {text.showMore}
        </Button>
      )}
    </div>
  );
}
