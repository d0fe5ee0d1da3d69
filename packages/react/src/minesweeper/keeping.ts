// Loaded only by a game that has a `storageKey`.
export { loadGame, saveGame } from '@minado/core/replay';
export { openSession } from '../game/keeping/session.js';
