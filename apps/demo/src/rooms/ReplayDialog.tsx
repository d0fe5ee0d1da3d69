import { parseSave } from '@minado/core/replay';
import { ReplayPlayer } from '@minado/react/replay';
import { type ReactElement, useMemo } from 'react';
import { Dialog } from '../shell/Dialog.js';
import { useLook } from '../shell/useLook.js';
import { useRoomText } from './locales/en.js';

/** Over the room, so that a rematch does not start without the one who is watching. */
export function ReplayDialog({ player, record }: { player: string; record: string }): ReactElement {
  const replay = useMemo(() => ({ ...parseSave(record), player }), [record, player]);
  return (
    <Dialog title={useRoomText().watch(player)}>
      <ReplayPlayer
        className="room-replay"
        replay={replay}
        review={false}
        autoPlay
        {...useLook()}
      />
    </Dialog>
  );
}
