export { Balloons } from './Balloons.js';
export type { HangmanResult } from './Frame.js';
export { Gallows, type GallowsProps } from './Gallows.js';
export { Hangman, type HangmanProps } from './Hangman.js';
export { Keyboard, type KeyboardProps } from './Keyboard.js';
export type { HangmanLabels } from './labels.js';
export type { PictureInfo } from './Picture.js';
export { useHangman } from './useHangman.js';
export { Word, type WordProps } from './Word.js';
