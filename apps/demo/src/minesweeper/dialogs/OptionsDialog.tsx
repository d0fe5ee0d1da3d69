import type { ReactElement } from 'react';
import { Dialog } from '../../desktop/Dialog.js';
import { Checkbox, Field, Select } from '../../desktop/fields.js';
import { hasServer } from '../../ranking/api.js';
import { changeSettings, THEMES, useSettings, ZOOMS } from '../../stores/settings.js';
import { useText } from '../../text/useText.js';
import { useFlagSwitch } from '../useFlagSwitch.js';

const SWITCHES = [
  'dots',
  'clickToChord',
  'flagSwitch',
  'pauseWhenHidden',
  ...(hasServer ? (['ranked'] as const) : []),
] as const;

export function OptionsDialog({ onClose }: { onClose(): void }): ReactElement {
  const { options: text } = useText();
  const settings = { ...useSettings(), flagSwitch: useFlagSwitch() };

  return (
    <Dialog title={text.title} onClose={onClose}>
      <Select
        label={text.theme}
        value={settings.theme}
        choices={THEMES}
        nameOf={(theme) => text.themes[theme]}
        onChange={(theme) => changeSettings({ theme })}
      />
      {settings.theme === 'custom' && (
        <Field
          label={text.tileColor}
          type="color"
          value={settings.tileColor}
          onChange={(event) => changeSettings({ tileColor: event.target.value })}
        />
      )}
      <Select
        label={text.zoom}
        value={settings.zoom}
        choices={ZOOMS}
        nameOf={(zoom) =>
          zoom === 'auto' || zoom === 'fit' ? text[zoom] : `${Number(zoom) * 100}%`
        }
        onChange={(zoom) => changeSettings({ zoom })}
      />
      {SWITCHES.map((name) => (
        <Checkbox
          key={name}
          label={text[name]}
          value={settings[name]}
          onChange={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
    </Dialog>
  );
}
