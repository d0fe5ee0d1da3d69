import type { KeyboardEvent, ReactElement } from 'react';
import { Button } from '../../ui/Button.js';
import { formatSeconds } from '../../ui/wording.js';
import type { ReplayLabels } from './labels.js';
import type { Playback } from './playback.js';
import { usePlace } from './usePlace.js';
import { type Review, reviewOfMove } from './useReview.js';
import { SPEEDS, type Transport } from './useTransport.js';

export interface DeckProps {
  playback: Playback;
  transport: Transport;
  review: Review;
  /** A move picked from the review. While it is the next one, it is shown in place of the last. */
  picked: number | undefined;
  locale: string;
  text: ReplayLabels;
}

const ICONS = {
  rewind: 'M1 2h2v12H1zM9 2v12L3 8zM15 2v12L9 8z',
  stepBack: 'M13 2h-3v12h3zM8 2v12L2 8z',
  play: 'M4 1l10 7-10 7z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  stepForward: 'M3 2h3v12H3zM8 2v12l6-6z',
};
const STEP_OF_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

function ScrubBar({
  playback,
  transport,
  locale,
  text,
  place,
}: DeckProps & { place: string }): ReactElement {
  const time = Math.round(usePlace(playback, 'time'));

  // A millisecond is too fine a step for a key, so the arrows go by moves.
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEP_OF_KEY[event.key];
    if ((!step && event.key !== ' ') || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (step) transport.stopAt(playback.place.get().index + step);
    else transport.toggle();
  };

  return (
    <div>
      <input
        type="range"
        aria-label={text.position}
        // A screen reader would say every change, many times a second.
        aria-valuetext={transport.isPlaying ? text.playing : place}
        max={playback.duration}
        value={time}
        onChange={(event) => playback.seek(event.target.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      <p data-part="clock">
        {`${formatSeconds(locale, time)} / ${text.seconds(formatSeconds(locale, playback.duration))}`}
      </p>
    </div>
  );
}

export function Controls(props: DeckProps): ReactElement {
  const { playback, transport, review, picked, locale, text } = props;
  const { moves } = playback.replay;
  const index = usePlace(playback, 'index');
  const shown = picked === index ? index : index - 1;
  const judged = reviewOfMove(review, shown);
  const move = text.place(shown + 1, moves.length, moves[shown]);
  const place = shown === index ? text.upcoming(move) : move;

  // Not `disabled`, which would drop the focus at either end.
  const button = (name: keyof typeof ICONS, onClick: () => void, isIdle = false): ReactElement => (
    <Button
      type="button"
      aria-label={text[name]}
      title={text[name]}
      aria-disabled={isIdle || undefined}
      onClick={onClick}
    >
      <svg width={16} height={16} fill="currentColor" aria-hidden>
        <path d={ICONS[name]} />
      </svg>
    </Button>
  );

  return (
    <>
      <div data-part="buttons">
        {button('rewind', () => transport.stopAt(0), index === 0)}
        {button('stepBack', () => transport.stopAt(index - 1), index === 0)}
        {button(transport.isPlaying ? 'pause' : 'play', transport.toggle)}
        {button('stepForward', () => transport.stopAt(index + 1), index === moves.length)}
        <select
          aria-label={text.speed}
          value={transport.speed}
          onChange={(event) => transport.setSpeed(Number(event.target.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {`${speed.toLocaleString(locale)}×`}
            </option>
          ))}
        </select>
      </div>
      <ScrubBar {...props} place={place} />
      <div data-part="place" role="status" aria-live={transport.isPlaying ? 'off' : 'polite'}>
        <p>{place}</p>
        {judged && <strong data-verdict={judged.verdict}>{text.verdict(judged)}</strong>}
      </div>
    </>
  );
}
