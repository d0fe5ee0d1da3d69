import { useScreen } from '../desktop/useScreen.js';
import { useSettings } from '../stores/settings.js';

/** Whether the flag mode switch shows: as the player chose, or else on touch screens. */
export function useFlagSwitch(): boolean {
  const isTouch = useScreen((screen) => screen.isTouch);
  return useSettings((settings) => settings.flagSwitch) ?? isTouch;
}
