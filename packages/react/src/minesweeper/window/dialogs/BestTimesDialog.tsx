import { parsePlayerName } from '@minado/core';
import { type ReactElement, useState } from 'react';
import type { BestTime, BestTimes } from '../bestTimes.js';
import { ModalDialog } from '../chrome/ModalDialog.js';
import { PushButton } from '../chrome/styles.js';
import type { AllLabels } from '../labels.js';
import { LEVELS } from '../menus.js';
import { formatTime } from '../Result.js';
import type { OwnDialogProps } from './look.js';

function nameOf({ level, noGuess }: Pick<BestTime, 'level' | 'noGuess'>, text: AllLabels): string {
  return noGuess ? text.noGuessLevel(text.level(level)) : text.level(level);
}

interface BestTimesDialogProps extends OwnDialogProps {
  bestTimes: BestTimes;
  onSign(time: BestTime): void;
}

export function BestTimesDialog(props: BestTimesDialogProps): ReactElement {
  const { look, text, bestTimes, onSign, onClose } = props;
  const [isResetting, setResetting] = useState(false);

  if (isResetting) {
    const reset = (): void => {
      bestTimes.clear();
      setResetting(false);
    };
    return (
      <ModalDialog
        {...look}
        key="reset"
        title={text.reset}
        onClose={() => setResetting(false)}
        onSubmit={reset}
      >
        <p>{text.resetQuestion}</p>
      </ModalDialog>
    );
  }

  const rows = [false, true].flatMap((noGuess) =>
    LEVELS.map((level) => {
      const best = bestTimes.times.find((time) => time.level === level && time.noGuess === noGuess);
      if (noGuess && !best) return null;
      return (
        <tr key={`${level} ${noGuess}`}>
          <th scope="row">{nameOf({ level, noGuess }, text)}</th>
          <td>{best ? formatTime(look.locale ?? 'en', text, best.milliseconds) : text.noTime}</td>
          <td>
            {best?.player && <bdi translate="no">{best.player}</bdi>}
            {best?.player === '' && (
              <PushButton type="button" title={text.yourName} onClick={() => onSign(best)}>
                {`${text.anonymous}…`}
              </PushButton>
            )}
          </td>
        </tr>
      );
    }),
  );
  const resetButton = (
    <PushButton type="button" onClick={() => setResetting(true)}>
      {text.reset}
    </PushButton>
  );
  return (
    <ModalDialog {...look} title={text.bestTimesTitle} onClose={onClose} actions={resetButton}>
      <table>
        <tbody>{rows}</tbody>
      </table>
    </ModalDialog>
  );
}

interface RecordDialogProps extends OwnDialogProps {
  time: BestTime;
  lastName: string;
  onName(name: string): void;
}

/** The time is kept already, with no name. It stays so unless the player gives one. */
export function RecordDialog(props: RecordDialogProps): ReactElement {
  const { look, text, time, lastName, onName, onClose } = props;
  const [typed, setTyped] = useState(lastName);
  const [isRefused, setRefused] = useState(false);

  const submit = (): void => {
    let name: string;
    try {
      name = typed.trim() && parsePlayerName(typed);
    } catch {
      setRefused(true);
      return;
    }
    if (name) onName(name);
    onClose();
  };

  return (
    <ModalDialog {...look} title={text.recordTitle} onClose={onClose} onSubmit={submit}>
      <p>
        {text.record(nameOf(time, text), formatTime(look.locale ?? 'en', text, time.milliseconds))}
      </p>
      <label>
        <span>{text.yourName}</span>
        <input
          value={typed}
          autoComplete="nickname"
          aria-invalid={isRefused}
          onChange={(event) => {
            setTyped(event.target.value);
            setRefused(false);
          }}
        />
      </label>
      {isRefused && <p role="alert">{text.nameRule}</p>}
      {text.nameNote && <p>{text.nameNote}</p>}
    </ModalDialog>
  );
}
