export { type Analysis, analyze } from './analyze.js';
export { bestMove } from './bestMove.js';
export { dailyBoard } from './daily.js';
export { type Hint, type HintReason, hint } from './hint.js';
export { dealNoGuess, type NoGuessRequest } from './noGuess.js';
export { type Position, positionOf } from './position.js';
