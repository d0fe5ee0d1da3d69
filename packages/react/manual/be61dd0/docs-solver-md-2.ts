import { createGame } from '@minado/core';
import { analyze, hint, positionOf } from '@minado/core/solver';

analyze({ rows: ['.10', '.10'], mines: 1 }); // { probabilities: [0.5, 0, 0, 0.5, 0, 0], exact: true }

const game = createGame();
game.reveal(4, 4);
hint(positionOf(game));
