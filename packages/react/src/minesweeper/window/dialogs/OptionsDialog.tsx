import type { ReactElement } from 'react';
import { ModalDialog } from '../chrome/ModalDialog.js';
import { COMFORTS, type SettingsHandle } from '../settings.js';
import type { OwnDialogProps } from './look.js';

const PRESS_TIMES = [0, 200, 300, 400, 600, 1000];

export interface FixedProps {
  /** The window's props. What the host has set is not offered. */
  fixed: Partial<Record<(typeof COMFORTS)[number], unknown>>;
}

export function OptionsDialog(
  props: OwnDialogProps & FixedProps & { handle: SettingsHandle },
): ReactElement {
  const { look, text, onClose, fixed } = props;
  const { settings, change } = props.handle;
  const { longPress } = settings;
  return (
    <ModalDialog {...look} title={text.optionsTitle} onClose={onClose}>
      {COMFORTS.filter((name) => fixed[name] === undefined).map((name) =>
        name === 'longPress' ? (
          <label key={name}>
            <span>{text.longPress}</span>
            <select
              value={longPress}
              onChange={(event) => change({ longPress: Number(event.target.value) })}
            >
              {[...new Set([...PRESS_TIMES, longPress])].map((time) => (
                <option key={time} value={time}>
                  {text.pressTime(time)}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <label key={name}>
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={(event) => change({ [name]: event.target.checked })}
            />
            <span>{text[name]}</span>
          </label>
        ),
      )}
    </ModalDialog>
  );
}
