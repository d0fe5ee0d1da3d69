export type { MastermindResult } from './Frame.js';
export { GuessBoard, type GuessBoardProps } from './GuessBoard.js';
export { Keypad, type KeypadProps } from './Keypad.js';
export { Legend, type LegendProps } from './Legend.js';
export type { MastermindLabels } from './labels.js';
export { Mastermind, type MastermindProps } from './Mastermind.js';
export { Peg, type PegProps } from './Peg.js';
export {
  type SuggestionControls,
  useSuggestion,
} from './suggester/useSuggestion.js';
export { useMastermind } from './useMastermind.js';
