import { createMastermind, dealMastermind, loadMastermind } from '@minado/core/mastermind';

// Keep this, and send it as deal's answer.
const { code } = dealMastermind({ level: 'hard' });

// Later, believe only the moves of the player's save.
export function check(record: string) {
  const game = createMastermind({ level: 'hard', code });
  loadMastermind(record).moves().forEach(game.play);
  return game.getState().status;
}
