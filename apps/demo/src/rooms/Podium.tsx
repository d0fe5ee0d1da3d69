import type { ReactElement } from 'react';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { useFormats } from '../shell/formats.js';
import { useRoomText } from './locales/en.js';

/** How a round ended: a race's first three, or the fate of a shared board. */
export function Podium({ room: { mode, members, outcome } }: { room: RoomAnswer }): ReactElement {
  const text = useRoomText();
  const { seconds } = useFormats();
  if (mode === 'together') {
    const words =
      outcome?.status === 'won'
        ? text.cleared(seconds(outcome.milliseconds))
        : text.notCleared(outcome?.done ?? 0, outcome?.total ?? 0);
    return (
      <p className="room-outcome" role="status">
        {words}
      </p>
    );
  }
  const steps = [1, 2, 3]
    .map((place) => ({
      place,
      names: members.filter((each) => each.place === place).map(({ name }) => name),
    }))
    .filter(({ names }) => names.length > 0);
  if (steps.length === 0)
    return (
      <p className="room-outcome" role="status">
        {text.noWinner}
      </p>
    );
  return (
    <ol className="room-podium" aria-label={text.podium}>
      {steps.map(({ place, names }) => (
        <li key={place} data-place={place}>
          <bdi className="free-text" translate="no">
            {names.join(', ')}
          </bdi>
          <b>{place}</b>
        </li>
      ))}
    </ol>
  );
}
