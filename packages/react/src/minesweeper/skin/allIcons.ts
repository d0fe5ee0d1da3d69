// The flat look's icons. A game loads them once it has mounted in that look.
import { EYES, type FlatIcon, HAPPY, type Icon, sheetOf } from './icons.js';

const ICONS: Readonly<Record<FlatIcon, Icon>> = {
  flag: ['M5.5 3l7 3-7 3z', 'M5.5 3v9.5M4 12.5h4'],
  question: ['', 'M5.7 6a2.3 2.3 0 1 1 3.5 2C8.4 8.5 8 8.8 8 9.7M8 12.2v.1'],
  start: ['', 'M5 5l6 6M11 5l-6 6'],
  mine: [
    'M4 8a4 4 0 1 0 0-.01',
    'M8 2.7V4m0 8v1.3M2.7 8H4m8 0h1.3M4.3 4.3l.7.7m6 6l.7.7m0-7.4L11 5m-6 6l-.7.7',
  ],
  exploded: [
    'M8 1l1.5 4L13 3l-1.7 3.7L15 8l-3.8 1.4L13 13l-3.6-1.8L8 15l-1.5-3.8L3 13l1.7-3.6L1 8l3.8-1.4L3 3l3.6 2z',
    '',
  ],
  'wrong-flag': ['M3.5 2.5l6 2.5-6 2.5z', 'M3.5 2.5V13M8 8.5l4.5 4.5M12.5 8.5L8 13'],
  happy: HAPPY,
  surprised: [EYES, 'M6.4 11a1.6 1.6 0 1 0 0-.01'],
  dead: ['', 'M4.3 4.8l2.2 2.2m0-2.2L4.3 7m5.2-2.2L11.7 7m0-2.2L9.5 7M5.3 11.7q2.7-2.8 5.4 0'],
  cool: ['M2.5 5h11v1.5a2.5 2.5 0 0 1-5 0h-1a2.5 2.5 0 0 1-5 0z', 'M5.8 11.3q3 1.6 5-.8'],
};

export const ALL_ICONS = sheetOf((name) => ICONS[name]);
