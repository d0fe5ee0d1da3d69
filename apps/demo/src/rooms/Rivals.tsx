import type { ReactElement } from 'react';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import type { RoomLine } from './RoomLine.js';
import { inOrder, stepsOf } from './Roster.js';
import { RoundClock } from './RoundClock.js';

const SHOWN = 3;

/** A race on one line: its clock, and the leading rivals. The list of players says the same in full. */
export function Rivals({ line, room }: { line: RoomLine; room: RoomAnswer }): ReactElement {
  const rivals = inOrder(room).filter(({ seat, isPlaying }) => isPlaying && seat !== room.seat);
  return (
    <div className="room-rivals">
      <RoundClock {...{ line, room }} />
      {rivals.slice(0, SHOWN).map(({ seat, name, progress }) => (
        <div key={seat} aria-hidden>
          <bdi translate="no">{name}</bdi>
          {progress?.status === 'won' && ' ✓'}
          <progress value={progress ? stepsOf(room, progress) : 0} max={progress?.total} />
        </div>
      ))}
    </div>
  );
}
