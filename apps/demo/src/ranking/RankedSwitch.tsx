import type { ReactElement } from 'react';
import { hasServer } from '../server/address.js';
import { Checkbox } from '../shell/Checkbox.js';
import { confirm, showDialog } from '../shell/Dialog.js';
import { useText } from '../shell/locales/en.js';
import { useRanked, useRankedStatus } from './choice.js';

/** Turns ranked play on, after asking for a name if there is none, and then calls back. */
export async function playRanked(onOn?: () => void): Promise<void> {
  const turnOn = (): void => {
    useRanked.change({ isOn: true });
    onOn?.();
  };
  if (useRanked.getState().player) return turnOn();
  const { JoinDialog } = await import('./JoinDialog.js');
  showDialog(<JoinDialog onJoined={turnOn} />);
}

interface RankedSwitchProps {
  /** For where there is room for one word. */
  isShort?: boolean;
  /** Called when ranked play has been turned on. */
  onOn?(): void;
}

export function RankedSwitch({ isShort, onOn }: RankedSwitchProps): ReactElement | null {
  const { options } = useText();
  const { isOn } = useRanked();
  const { status } = useRankedStatus();
  if (!hasServer()) return null;
  const turnOff = (): void => useRanked.change({ isOn: false });
  const leave = (): void =>
    status === 'playing' ? confirm(options.ranked, options.leaveWarning, turnOff) : turnOff();
  return (
    <Checkbox
      label={isShort ? options.rankedInAWord : options.ranked}
      value={isOn}
      onChange={() => (isOn ? leave() : playRanked(onOn))}
    />
  );
}
