import { type ReactElement, useState } from 'react';
import { Dialog } from '../../desktop/Dialog.js';
import { Field } from '../../desktop/fields.js';
import { type Category, resetBestTimes, signTime, useBestTimes } from '../../stores/bestTimes.js';
import { changeSettings, LEVELS, useSettings } from '../../stores/settings.js';
import { useText, useTimeFormat } from '../../text/useText.js';

const LONGEST_NAME = 32;
const NO_GUESS_LEVELS = LEVELS.map((level) => `${level}-no-guess` as const);

export function BestTimesDialog({ onClose }: { onClose(): void }): ReactElement {
  const { bestTimes: text, levels } = useText();
  const formatTime = useTimeFormat();
  const times = useBestTimes();
  const [isConfirming, setConfirming] = useState(false);

  if (isConfirming) {
    const reset = (): void => {
      resetBestTimes();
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
          {[...LEVELS, ...NO_GUESS_LEVELS.filter((level) => times[level])].map((level) => {
            const best = times[level];
            return (
              <tr key={level}>
                <th scope="row">{levels[level]}</th>
                <td className="time">{best ? formatTime(best.milliseconds) : text.none}</td>
                <td className="player-name">{best && (best.name || text.anonymous)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Dialog>
  );
}

interface NewRecordDialogProps {
  category: Category;
  milliseconds: number;
  onClose(): void;
}

export function NewRecordDialog({
  category,
  milliseconds,
  onClose,
}: NewRecordDialogProps): ReactElement {
  const { record: text, levels, bestTimes } = useText();
  const formatTime = useTimeFormat();
  const [name, setName] = useState(useSettings.getState().playerName);

  const sign = (): void => {
    const playerName = name.trim();
    signTime(category, milliseconds, playerName);
    changeSettings({ playerName });
    onClose();
  };

  return (
    <Dialog title={text.title} onClose={onClose} onSubmit={sign}>
      <p>{text.message(levels[category], formatTime(milliseconds))}</p>
      <Field
        label={text.name}
        value={name}
        placeholder={bestTimes.anonymous}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        onChange={(event) => setName(event.target.value)}
      />
    </Dialog>
  );
}
