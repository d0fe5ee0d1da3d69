import { createHangman, dealHangman, loadHangman, loadWords } from '@minado/core/hangman';

// Keep this, and send it as deal's answer.
const { secret } = dealHangman({ words: await loadWords('pt-BR'), level: 'hard' });

export function check(record: string) {
  const game = createHangman({ level: 'hard', secret });
  loadHangman(record).moves().forEach(game.play);
  const { ending, points, standard } = game.getState();
  return { ending, points, standard };
}
