import type { Replay } from '@minado/core/replay';
import { create } from 'zustand';
import type { BestTime } from './bestTimes.js';

export type OpenDialog =
  | { name: 'custom' | 'best-times' | 'options' }
  | { name: 'new-record'; time: BestTime; ticketId: string | undefined }
  | { name: 'publish'; ticketId: string }
  | { name: 'unrank'; proceed(): void }
  | { name: 'share'; replay: Replay; isOwn: boolean }
  | { name: 'bad-file'; fileName: string; error: unknown };

export const useDialog = create<{ dialog: OpenDialog | null }>(() => ({ dialog: null }));

// A dialog belongs to the page that it was opened on.
addEventListener('hashchange', () => showDialog(null));

export function showDialog(dialog: OpenDialog | null): void {
  useDialog.setState({ dialog });
}
