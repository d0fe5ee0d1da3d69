import { textHook } from '../../shell/text.js';

const en = {
  title: 'Options',
  theme: 'Theme',
  themes: {
    classic: 'Classic',
    modern: 'Modern',
    dark: 'Dark',
    'high-contrast': 'High contrast',
    custom: 'Classic, in your colour',
  },
  tileColor: 'Colour',
  zoom: 'Size',
  auto: 'Automatic',
  fit: 'Fit the screen',
  dots: 'Show numbers as dots',
  effects: 'Animate openings, mines and wins',
  clickToChord: 'A click on a number opens around it',
  clickToFlag: 'A click on a number flags its certain mines',
  dimSatisfied: 'Dim numbers that have all their flags',
  hideClock: 'Hide the clock',
  longPress: 'Long press',
  pressTime: (time: number): string => (time ? `${time} ms, vibrating` : 'Usual'),
  flagSwitch: 'Show the flag mode switch',
  pauseWhenHidden: 'Pause while the page is hidden',
};

export type Text = typeof en;
export const useOptionsText = textHook('options', en);
