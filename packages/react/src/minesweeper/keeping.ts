// Loaded only by a game that has a `storageKey`.
import type { Game, GameOptions } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { type OpenSession, openSession } from '../game/keeping/session.js';
import type { Making } from '../game/keeping/useKeptGame.js';

export type Keeping = Making<Game> & Pick<GameOptions, 'deal' | 'rescue' | 'now'>;

export function keep(fresh: Game, options: () => Keeping): OpenSession<Game, never> {
  return openSession(fresh, () => ({
    ...options(),
    save: saveGame,
    load: (save) => loadGame(save, options()),
  }));
}

export { KeptScroll } from './board/KeptScroll.js';
