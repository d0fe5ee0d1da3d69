import { type HTMLAttributes, type ReactElement, useEffect, useState } from 'react';
import { useLatest } from './hooks.js';

/** Read by screen readers, and never seen. Its rule belongs to the part that it lies in. */
export function Unseen(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  return <div {...props} className="minado-unseen" />;
}

interface AnnouncerProps<Event> {
  game: { subscribe(listener: (event: Event) => void): () => void };
  /** What to say about a change, if anything. */
  describe(event: Event): string | null;
}

/** Tells a screen reader what each move did. */
export function Announcer<Event>({ game, describe }: AnnouncerProps<Event>): ReactElement {
  const latest = useLatest(describe);
  const [{ text, count }, setMessage] = useState({ text: '', count: 0 });

  useEffect(
    () =>
      game.subscribe((event) => {
        const text = latest.current(event);
        if (text !== null) setMessage((last) => ({ text, count: last.count + 1 }));
      }),
    [game, latest],
  );

  // A new element each time, or the same words twice running would be said once.
  return (
    <Unseen role="status">
      <span key={count}>{text}</span>
    </Unseen>
  );
}
