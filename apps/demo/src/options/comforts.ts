import { type Settings, useSettings } from '../shell/settings.js';

/** The player's choices, as props for a board outside the window. */
export function useComforts(): Pick<
  Settings,
  'clickToChord' | 'clickToFlag' | 'dimSatisfied' | 'hideClock' | 'longPress' | 'effects'
> {
  const { clickToChord, clickToFlag, dimSatisfied, hideClock, longPress, effects } = useSettings();
  return { clickToChord, clickToFlag, dimSatisfied, hideClock, longPress, effects };
}

export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;
