import { createGame, presets } from '@minado/core';

const game = createGame({ ...presets.expert, seed: 'hello' });
game.reveal(4, 4);
game.getState().status; // 'playing'
