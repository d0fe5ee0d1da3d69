import { create } from 'zustand';
import type { BestTime } from './bestTimes.js';

export type OpenDialog =
  | { name: 'custom' | 'best-times' | 'options' | 'help' | 'about' }
  | { name: 'new-record'; time: BestTime };

export const useDialog = create<{ dialog: OpenDialog | null }>(() => ({ dialog: null }));

export function showDialog(dialog: OpenDialog | null): void {
  useDialog.setState({ dialog });
}
