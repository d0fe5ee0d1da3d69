import { type ReactElement, useState } from 'react';
import { Dialog } from '../../desktop/Dialog.js';
import { useNameInput } from '../../desktop/NameForm.js';
import { awaitsName, useTicket } from '../../ranking/RankedNote.js';
import { type BestTime, bestTimes, CATEGORIES } from '../../stores/bestTimes.js';
import { publishResult } from '../../stores/tickets.js';
import { useFormats } from '../../text/formats.js';
import { useText } from '../../text/useText.js';

export function BestTimesDialog({ onClose }: { onClose(): void }): ReactElement {
  const { bestTimes: text, levels } = useText();
  const formatTime = useFormats().seconds;
  const times = bestTimes.useItems();
  const [isConfirming, setConfirming] = useState(false);

  if (isConfirming) {
    const reset = (): void => {
      void bestTimes.clear();
      setConfirming(false);
    };
    return (
      <Dialog
        key="confirm"
        title={text.reset}
        onClose={() => setConfirming(false)}
        onSubmit={reset}
        canCancel
      >
        <p>{text.confirmReset}</p>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={text.title}
      onClose={onClose}
      actions={
        <button type="button" className="button" onClick={() => setConfirming(true)}>
          {text.reset}
        </button>
      }
    >
      <table>
        <tbody>
          {CATEGORIES.map((level) => {
            const best = times?.find(({ id }) => id === level);
            if (!best && level.endsWith('-no-guess')) return null;
            return (
              <tr key={level}>
                <th scope="row">{levels[level]}</th>
                <td className="time">
                  {best ? formatTime(best.milliseconds) : times && text.none}
                </td>
                <td className="player-name">{best && (best.player || text.anonymous)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Dialog>
  );
}

interface NewRecordDialogProps {
  time: BestTime;
  ticketId: string | undefined;
  onClose(): void;
}

export function NewRecordDialog({ time, ticketId, onClose }: NewRecordDialogProps): ReactElement {
  const { record: text, levels, ranked } = useText();
  const canPublish = awaitsName(useTicket(ticketId));
  const formatTime = useFormats().seconds;
  const { field, isEmpty, take } = useNameInput();

  const sign = (): void => {
    const name = isEmpty ? '' : take();
    if (name === null) return;
    void bestTimes.add([{ ...time, player: name }]);
    if (name && canPublish) publishResult(ticketId, name);
    onClose();
  };

  return (
    <Dialog title={text.title} onClose={onClose} onSubmit={sign}>
      <p>{text.message(levels[time.id], formatTime(time.milliseconds))}</p>
      {field}
      {canPublish && <p className="detail">{ranked.namePublishes}</p>}
    </Dialog>
  );
}
