import { createHangman } from '@minado/core/hangman';

const game = createHangman({ words: ['banana'], level: 'hard' });
game.start();
game.guess('a');
game.getState().pattern;   // [null, 'A', null, 'A', null, 'A']
