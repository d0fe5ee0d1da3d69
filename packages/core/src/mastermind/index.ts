export type { Level } from '../common/levels.js';
export { type GuessProblem, guessProblem } from './codes.js';
export { dealMastermind } from './deal.js';
export { type Feedback, feedback, type Pegs } from './feedback.js';
export { createMastermind } from './game.js';
export type { MastermindOptions } from './options.js';
export { type FeedbackRule, type GameSize, limits, presets } from './presets.js';
export { loadMastermind, saveMastermind } from './save.js';
export type { Position } from './suggester/position.js';
export { type Suggestion, suggest } from './suggester/suggest.js';
export type {
  Deal,
  DealRequest,
  DealResult,
  MastermindEvent,
  MastermindGame,
  MastermindMove,
  MastermindState,
  MastermindView,
  Turn,
} from './types.js';
export { formatMatchesXml, type Match } from './xml.js';
