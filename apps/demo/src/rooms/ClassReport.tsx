import type { ReactElement } from 'react';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { Button } from '../shell/Button.js';
import { download } from '../shell/files.js';
import { Table } from '../shell/Table.js';
import { useRoomText } from './locales/en.js';
import { classCsv, hasFinished, missedWords } from './report.js';

/** For the teacher. The words are folded away, since this page may be on a projector. */
export function ClassReport({ room }: { room: RoomAnswer }): ReactElement {
  const text = useRoomText();
  const missed = missedWords(room);
  const finished = room.members.filter(({ progress }) => hasFinished(progress));
  const pupilsOf = (word: string): string =>
    room.members
      .flatMap(({ name, progress }) => (progress?.missed?.includes(word) ? name : []))
      .join(', ');
  return (
    <>
      <div className="row spread">
        <b role="status">{text.finished(finished.length, room.members.length)}</b>
        <Button
          onClick={() => download(`class-${room.code}.csv`, classCsv(room, text), 'text/csv')}
        >
          {text.download}
        </Button>
      </div>
      {missed.length > 0 && (
        <details>
          <summary>{text.missedWords(missed.length)}</summary>
          <Table
            rows={missed}
            columns={[
              [text.word, ([word]) => <bdi translate="no">{word}</bdi>, 'free-text'],
              [
                text.missedBy,
                ([word, pupils]) => <span translate="no">{`${pupils}: ${pupilsOf(word)}`}</span>,
                'free-text',
              ],
            ]}
          />
        </details>
      )}
    </>
  );
}
