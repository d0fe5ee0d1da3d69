import { createGame, presets } from '@minado/core';

const game = createGame({ ...presets.expert, seed: 'hello' });
game.subscribe(({ state, cells }) => console.log(state.status, cells.length));
game.reveal(4, 4);
game.cellAt(4, 4); // a number from 0 to 8
