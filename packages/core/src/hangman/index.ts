export type { Level } from '../common/levels.js';
export { dealHangman } from './deal.js';
export { formatScores } from './files/formatScores.js';
export type { ColumnRole } from './files/headings.js';
export { type ParsedScores, parseScores, type Score } from './files/parseScores.js';
export { type ParsedWords, parseWords } from './files/parseWords.js';
export type { Problem, ProblemCode } from './files/problems.js';
export { readWordTable, type WordOptions, type WordTable } from './files/wordTable.js';
export { createHangman } from './game.js';
export { limits, type Preset, presets } from './presets.js';
export { loadHangman, saveHangman } from './save.js';
export type { Deal, DealRequest, DealResult, DealtWord, Secret } from './secret.js';
export type {
  Guess,
  HangmanEvent,
  HangmanGame,
  HangmanMove,
  HangmanOptions,
  HangmanState,
  HangmanView,
} from './types.js';
export { type Language, type ListedWord, loadWords, type WordList } from './wordList.js';
