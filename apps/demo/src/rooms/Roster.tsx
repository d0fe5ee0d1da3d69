import { type ReactElement, useState } from 'react';
import type { Member, Progress, RoomAnswer } from '../../server/roomProtocol.js';
import { Checkbox } from '../shell/Checkbox.js';
import { IconButton } from '../shell/controls.js';
import { confirm, showDialog } from '../shell/Dialog.js';
import { useFormats } from '../shell/formats.js';
import { ICONS } from '../shell/icons.js';
import type { Column } from '../shell/Table.js';
import { Table } from '../shell/Table.js';
import { colourOf } from './colours.js';
import { useRoomText } from './locales/en.js';
import type { RoomLine } from './RoomLine.js';
import { useAction } from './useAction.js';

const ONE_PAGE = { page: 1, hasMore: false, onChange(): void {} };
const NO_PLACE = Number.MAX_SAFE_INTEGER;

async function watchReplayOf(player: string, record: string): Promise<void> {
  const { ReplayDialog } = await import('./ReplayDialog.js');
  showDialog(<ReplayDialog {...{ player, record }} />);
}

/** A class keeps its order, which is no ranking. */
export function inOrder({ mode, game, members }: RoomAnswer): readonly Member[] {
  if (mode !== 'race') return members;
  const lead = ({ progress }: Member): number =>
    game === 'mastermind' ? 0 : (progress?.done ?? 0);
  return members.toSorted(
    (a, b) => (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) || lead(b) - lead(a),
  );
}

export const stepsOf = ({ game }: RoomAnswer, { done, mistakes }: Progress): number =>
  game === 'hangman' ? done + mistakes : done;

function ProgressCell({ room, member }: { room: RoomAnswer; member: Member }): ReactElement {
  const text = useRoomText();
  const { seconds } = useFormats();
  const { progress, isPlaying } = member;
  if (!isPlaying) return <small>{text.watching}</small>;
  if (!progress)
    return <small>{room.mode === 'class' && !room.isOwner ? '—' : text.notStarted}</small>;
  const { status, total, milliseconds } = progress;
  const isTimed = status === 'won' && (room.mode === 'race' || room.options.isTimed);
  const facts = [text.progress[room.game](progress), isTimed && seconds(milliseconds)].filter(
    Boolean,
  );
  return (
    <>
      {status === 'playing' ? (
        <progress value={stepsOf(room, progress)} max={total} aria-label={member.name} />
      ) : (
        <b className="own-line">{text.outcome(room.game, progress)}</b>
      )}
      <small className="own-line">{facts.join(' · ')}</small>
    </>
  );
}

/** Everyone in the room, with what the mode shows of them. */
export function Roster({ line, room }: { line: RoomLine; room: RoomAnswer }): ReactElement {
  const text = useRoomText();
  const { run, alert } = useAction();
  const { mode, phase, isOwner, members } = room;
  const [showsScores, setShowsScores] = useState(false);
  // A teacher's page may be on a projector.
  const isDiscreet = mode === 'class' && isOwner && !room.showsResults;
  if (members.length === 0) return <p className="well empty">{text.nobody}</p>;

  function name({ seat, name, place, progress }: Member): ReactElement {
    const remove = (): void =>
      confirm(text.owner.remove(name), text.owner.removeWarning, () =>
        run(() => line.act('remove', { seat })),
      );
    const record = progress?.record;
    return (
      <span className="actions spread">
        <span>
          {mode === 'together' && (
            <i className="room-colour" style={{ background: colourOf(seat) }} />
          )}
          {place && <span>{`${place}. `}</span>}
          <bdi translate="no">{name}</bdi>
        </span>
        <span className="room-buttons">
          {record && (
            <IconButton
              icon={ICONS.replay}
              label={text.watch(name)}
              onClick={() => watchReplayOf(name, record)}
            />
          )}
          {isOwner && seat !== room.seat && (
            <IconButton icon={ICONS.remove} label={text.owner.remove(name)} onClick={remove} />
          )}
        </span>
      </span>
    );
  }

  function stage({ progress }: Member): string {
    if (!progress) return text.notStarted;
    if (progress.isCutShort) return text.outcome(room.game, progress);
    return progress.status === 'playing' ? text.csv.playing : text.done;
  }

  const columns: Column<Member>[] = [[text.players(members.length), name, 'free-text']];
  if (mode !== 'together' && phase !== 'lobby')
    columns.push([
      text.progressTitle,
      (member) =>
        isDiscreet && !showsScores ? stage(member) : <ProgressCell {...{ room, member }} />,
    ]);
  if (mode === 'race' && (phase === 'over' || room.round > 1))
    columns.push([text.score, ({ score }) => score, 'number']);
  if (mode === 'together' && phase === 'over')
    for (const count of ['opened', 'flagged', 'hit'] as const)
      columns.push([text.shares[count], ({ share }) => share?.[count] ?? 0, 'number']);
  return (
    <>
      {alert}
      {isDiscreet && (
        <Checkbox label={text.showScores} value={showsScores} onChange={setShowsScores} />
      )}
      <Table
        rows={inOrder(room)}
        columns={columns}
        paging={ONE_PAGE}
        isCurrent={({ seat }) => seat === room.seat}
      />
    </>
  );
}
