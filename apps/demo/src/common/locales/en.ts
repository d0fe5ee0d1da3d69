// The words that several pages share, and that the first one does without.
import { textHook } from '../../shell/text.js';

const en = {
  name: { label: 'Your name', rule: 'A name has 2 to 32 characters, and no semicolon.' },
  levels: {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    'beginner-no-guess': 'Beginner (no guessing)',
    'intermediate-no-guess': 'Intermediate (no guessing)',
    'expert-no-guess': 'Expert (no guessing)',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    daily: 'Daily Board',
    custom: 'Custom',
  },
  pager: { previous: 'Previous', next: 'Next', page: (page: number): string => `Page ${page}` },
  sign: { action: 'Sign…', title: 'Sign This Match' },
  anonymous: 'Anonymous',
  copy: { action: 'Copy', copied: 'Copied.', byHand: 'It is selected: copy it from there.' },
};

export type Text = typeof en;
export const useCommonText = textHook('common', en);
