import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { addressOf } from '../replay/links.js';
import { Button } from '../shell/Button.js';
import { Checkbox } from '../shell/Checkbox.js';
import { confirm, Dialog, showDialog } from '../shell/Dialog.js';
import { useFormats } from '../shell/formats.js';
import { watchPage } from '../shell/lateAnswers.js';
import { LinkField } from './Invitation.js';
import { useRoomText } from './locales/en.js';
import type { RoomLine } from './RoomLine.js';
import { forgetSeat, useSeats } from './seats.js';
import { useAction } from './useAction.js';

function PrivateLink({ code }: { code: string }): ReactElement {
  const { owner: text } = useRoomText();
  const ownerKey = useSeats((seats) => seats[code]?.ownerKey);
  return (
    <Dialog title={text.linkTitle}>
      <p>{text.linkHelp}</p>
      <LinkField label={text.linkTitle} address={addressOf(`/room/${code}/${ownerKey}`)} />
    </Dialog>
  );
}

export function OwnerControls({ line, room }: { line: RoomLine; room: RoomAnswer }): ReactElement {
  const { owner: text } = useRoomText();
  const { dateTime } = useFormats();
  const { run, alert } = useAction();
  const { code, mode, phase } = room;
  const act = (action: string, details?: object): Promise<void> =>
    run(() => line.act(action, details));
  const erase = (): Promise<void> =>
    run(async () => {
      const isStillHere = watchPage();
      await line.act('delete');
      forgetSeat(code);
      if (isStillHere()) navigate('/rooms');
    });
  const isClass = mode === 'class';
  return (
    <>
      {!isClass && phase !== 'playing' && (
        <Button className="room-start" onClick={() => act('start')}>
          {phase === 'lobby' ? text.start : text.again[mode]}
        </Button>
      )}
      {isClass && (
        <p>
          {phase === 'over'
            ? text.keptUntil(dateTime(room.expiresAt))
            : text.openUntil(dateTime(room.endsAt))}
        </p>
      )}
      {alert}
      <details>
        <summary>{text.manage}</summary>
        <Checkbox
          label={text.lock}
          value={room.isLocked}
          onChange={(isLocked) => act('settings', { isLocked })}
        />
        {isClass && (
          <Checkbox
            label={text.share}
            value={room.showsResults}
            onChange={(showsResults) => act('settings', { showsResults })}
          />
        )}
        <div className="row">
          <Button
            onClick={() => showDialog(<PrivateLink code={code} />)}
          >{`${text.linkTitle}…`}</Button>
          {phase === 'playing' && (
            <Button
              onClick={() => confirm(text.end, text.endWarning, () => act('end'))}
            >{`${text.end}…`}</Button>
          )}
          <Button
            onClick={() => confirm(text.delete, text.deleteWarning, erase)}
          >{`${text.delete}…`}</Button>
        </div>
      </details>
    </>
  );
}
