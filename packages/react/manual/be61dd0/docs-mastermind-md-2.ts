import { createMastermind } from '@minado/core/mastermind';

const game = createMastermind({ code: '1234' });
game.guess('1325');
game.getState().turns; // [{ guess: '1325', feedback: '1??X' }]
