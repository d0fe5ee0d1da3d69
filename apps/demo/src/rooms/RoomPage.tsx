import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { hasServer } from '../server/address.js';
import { Button } from '../shell/Button.js';
import { closeDialog, confirm } from '../shell/Dialog.js';
import { useText } from '../shell/locales/en.js';
import { NameForm } from '../shell/NameForm.js';
import { Page } from '../shell/Page.js';
import { ClassReport } from './ClassReport.js';
import { Invitation } from './Invitation.js';
import { useRoomText } from './locales/en.js';
import { OwnerControls } from './OwnerControls.js';
import { OwnersLink } from './OwnersLink.js';
import { Podium } from './Podium.js';
import { Rivals } from './Rivals.js';
import { RoomGame } from './RoomGame.js';
import { RoomLine } from './RoomLine.js';
import { Roster } from './Roster.js';
import { RoundClock } from './RoundClock.js';
import { codeIn, forgetSeat, keepSeat } from './seats.js';
import { useAction } from './useAction.js';
import './rooms.css';

interface RoomProps {
  line: RoomLine;
  room: RoomAnswer;
}

function Entrance({ line, room }: RoomProps): ReactElement {
  const text = useRoomText();
  const { run, alert } = useAction();
  const join = (name?: string): Promise<void> =>
    run(() => line.act('join', { key: keepSeat(room.code).key, name }));
  const closure =
    room.mode === 'class' && room.phase === 'over' ? 'room-closed' : room.isLocked && 'room-locked';
  if (closure) return <p role="alert">{text.problems[closure]}</p>;
  return (
    <>
      {room.isOwner && <p>{text.ownerMayPlay}</p>}
      {room.options.madeUpNames ? (
        <Button onClick={() => join()}>{text.join}</Button>
      ) : (
        <NameForm action={text.join} onName={join} />
      )}
      {alert}
    </>
  );
}

function Inside({ line, room }: RoomProps): ReactElement {
  const text = useRoomText();
  const { mode, phase, isOwner, seat, members } = room;
  const own = members.find((member) => member.seat === seat);
  // One who never sat down has no game to be shown.
  const hasGame =
    phase === 'playing' || (phase === 'over' && (mode === 'together' || !!own?.progress));
  const isPlaying = own?.isPlaying === true && hasGame;
  const leave = (): void =>
    confirm(text.leave, text.leaveWarning(isOwner), () => {
      navigate('/rooms');
      forgetSeat(room.code);
    });
  const root = useRef<HTMLDivElement>(null);
  // A round's start and its end each bring what matters to the top.
  useEffect(() => {
    if (phase === 'playing') closeDialog();
    root.current?.parentElement?.scrollTo(0, 0);
  }, [phase, room.round]);
  const isInviting = isOwner ? !isPlaying : phase === 'lobby';
  return (
    <div ref={root} className="room" data-phase={phase}>
      <div className="room-main">
        {isInviting && !(phase === 'over' && mode === 'class') && <Invitation code={room.code} />}
        {isPlaying && mode === 'race' && phase === 'playing' && <Rivals {...{ line, room }} />}
        {isPlaying && <RoomGame key={room.round} {...{ line, room }} />}
      </div>
      <div className="room-side">
        {phase === 'over' && mode !== 'class' && <Podium room={room} />}
        {mode === 'race' && phase === 'playing' && <RoundClock {...{ line, room }} />}
        {own && (
          <p role="status" className="free-text">
            {text.standing(room, own)}
          </p>
        )}
        {!own && mode !== 'class' && <Entrance {...{ line, room }} />}
        {isOwner && <OwnerControls {...{ line, room }} />}
        {(mode !== 'class' || isOwner || room.showsResults) && <Roster {...{ line, room }} />}
        {mode === 'class' && isOwner && <ClassReport room={room} />}
        {!isInviting && mode !== 'class' && (
          <details>
            <summary>{text.invite}</summary>
            <Invitation code={room.code} />
          </details>
        )}
        <Button className="room-leave" onClick={leave}>{`${text.leave}…`}</Button>
      </div>
    </div>
  );
}

function Room({ code }: { code: string }): ReactElement {
  const text = useRoomText();
  const { pages, loading } = useText();
  const [line] = useState(() => new RoomLine(code));
  useEffect(() => line.open(), [line]);
  const { room, problem } = useStore(line.view);
  const isCutOff = problem === 'unreachable' || problem === 'too-many-requests';

  if (!room || (problem && !isCutOff))
    return (
      <Page name="rooms" closesTo="/rooms">
        <div className="well message">
          <p role={problem ? 'alert' : 'status'}>
            {problem ? (text.problems[problem] ?? text.problems['unknown-room']) : loading}
          </p>
          {problem && (
            <Link className="button" href="/rooms">
              {text.allRooms}
            </Link>
          )}
        </div>
      </Page>
    );
  const isInside = room.isOwner || room.seat !== undefined;
  return (
    <Page name="rooms" closesTo="/rooms">
      <h2>{`${text.modes[room.mode]} · ${pages[room.game]} · ${code}`}</h2>
      {isInside ? <Inside {...{ line, room }} /> : <Entrance {...{ line, room }} />}
      {isCutOff && <p role="alert">{text.reconnecting}</p>}
    </Page>
  );
}

export default function RoomPage(): ReactElement {
  const params = useParams<{ code: string; ownerKey?: string }>();
  const code = codeIn(params.code);
  if (!hasServer() || !code) return <Redirect to="/rooms" replace />;
  const ownerKey = params.ownerKey?.match(/^\w+/)?.[0];
  return ownerKey ? (
    <OwnersLink key={ownerKey} {...{ code, ownerKey }} />
  ) : (
    <Room key={code} code={code} />
  );
}
