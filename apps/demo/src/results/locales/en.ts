import { textHook } from '../../shell/text.js';

const en = {
  replay: 'Replay',
  retry: 'Retry',
  share: 'Share…',
  daily: {
    won: (time: string): string => `Your result for this day: won in ${time}.`,
    lost: 'Your result for this day: lost.',
    unfinished: 'Your result for this day: given up.',
    assisted: 'This day does not count, as you had help or knew the board.',
    seen: 'This day does not count, as you had seen its mines.',
    today: 'Play Today’s Board',
  },
};

export type Text = typeof en;
export const useResultText = textHook('results', en);
