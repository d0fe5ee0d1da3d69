import { createGame } from '@minado/core';
import { loadGame, replayOf, saveGame } from '@minado/core/replay';
import { ReplayPlayer } from '@minado/react/replay';

const game = createGame();
game.reveal(4, 4);
const text = saveGame(game);
const resumed = loadGame(text);
const player = <ReplayPlayer replay={replayOf(resumed)} autoPlay />;
