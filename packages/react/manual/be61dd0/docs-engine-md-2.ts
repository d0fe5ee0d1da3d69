import { createGame, idleMouse, stepMouse } from '@minado/core';

const game = createGame();

const { state, move } = stepMouse(idleMouse, {
  type: 'press',
  button: 'right',
  cell: { x: 1, y: 2 },
});
if (move) game.play(move);
