import { type ReactElement, useEffect, useReducer } from 'react';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { useRoomText } from './locales/en.js';
import type { RoomLine } from './RoomLine.js';

/** Whole seconds until a moment by the server's clock. It renders again as each goes by. */
export function useSecondsUntil(line: RoomLine, moment: number): number {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const left = Math.max(0, moment - line.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(tick, left % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function RoundClock({ line, room }: { line: RoomLine; room: RoomAnswer }): ReactElement {
  const text = useRoomText();
  const [before, left] = [useSecondsUntil(line, room.startsAt), useSecondsUntil(line, room.endsAt)];
  const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, '0')}`;
  return (
    <p className="room-clock" role="timer">
      {before > 0 ? text.startsIn(before) : text.timeLeft(time)}
    </p>
  );
}
