import type { ReactElement } from 'react';
import { RankedSwitch } from '../ranking/RankedSwitch.js';
import { Checkbox } from '../shell/Checkbox.js';
import { Select, TextField } from '../shell/controls.js';
import { Dialog } from '../shell/Dialog.js';
import { THEMES, useSettings, ZOOMS } from '../shell/settings.js';
import { isTouchScreen } from './comforts.js';
import { useOptionsText } from './locales/en.js';

const SWITCHES = [
  'dots',
  'effects',
  'clickToChord',
  'clickToFlag',
  'dimSatisfied',
  'hideClock',
  'flagSwitch',
  'pauseWhenHidden',
] as const;
const PRESS_TIMES = ['0', '200', '300', '400', '600', '1000'];

export function OptionsDialog(): ReactElement {
  const text = useOptionsText();
  const stored = useSettings();
  const settings = { ...stored, flagSwitch: stored.flagSwitch ?? isTouchScreen() };

  return (
    <Dialog title={text.title}>
      <Select
        label={text.theme}
        value={settings.theme}
        choices={THEMES}
        nameOf={(theme) => text.themes[theme]}
        onChange={(theme) => useSettings.change({ theme })}
      />
      {settings.theme === 'custom' && (
        <TextField
          label={text.tileColor}
          type="color"
          value={settings.tileColor}
          onChange={(event) => useSettings.change({ tileColor: event.target.value })}
        />
      )}
      <Select
        label={text.zoom}
        value={settings.zoom}
        choices={ZOOMS}
        nameOf={(zoom) =>
          zoom === 'auto' || zoom === 'fit' ? text[zoom] : `${Number(zoom) * 100}%`
        }
        onChange={(zoom) => useSettings.change({ zoom })}
      />
      <Select
        label={text.longPress}
        value={`${settings.longPress}`}
        choices={PRESS_TIMES}
        nameOf={(time) => text.pressTime(Number(time))}
        onChange={(time) => useSettings.change({ longPress: Number(time) })}
      />
      {SWITCHES.map((name) => (
        <Checkbox
          key={name}
          label={text[name]}
          value={settings[name]}
          onChange={(isOn) => useSettings.change({ [name]: isOn })}
        />
      ))}
      <RankedSwitch />
    </Dialog>
  );
}
