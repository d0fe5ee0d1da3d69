import { storePerGame } from '../identity.js';

/**
 * Whether a game is paused only because its page is hidden. A session keeps such a pause to its own
 * tab: the player may well have gone to another tab that shows the same game.
 */
export const awayOf = storePerGame(false);
