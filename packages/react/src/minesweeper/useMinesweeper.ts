import { createGame, type Game, type GameOptions, presets } from '@minado/core';
import type { Difficulty } from '@minado/core/solver';
import { useEffect } from 'react';
import type { StorageOptions } from '../game/keeping/storage.js';
import { useKeptGame } from '../game/keeping/useKeptGame.js';
import { checkChoice, defined, lookUp } from '../ui/checks.js';
import { useBrowserLayoutEffect, useKeyed, useLatest } from '../ui/hooks.js';
import { noGuessDeal } from './hints/loading.js';

/** The options of `createGame`, no-guess boards, and where to keep the game. */
export interface MinesweeperOptions extends GameOptions, StorageOptions {
  /** Deals boards that logic alone can clear. A `layout` or a `deal` takes precedence. Default: false. */
  noGuess?: boolean | undefined;
  /** The reasoning that no-guess boards need: `easy`, `medium` or `hard`. It turns `noGuess` on. Default: any. */
  difficulty?: Difficulty | undefined;
}

/** The options that choose the board, with defaults filled in, so that equal boards look equal. */
function boardOptions(options: MinesweeperOptions): GameOptions {
  const {
    level = 'beginner',
    width,
    height,
    mines,
    seed,
    shape,
    layout,
    position,
    start,
  } = options;
  const { firstClick = 'safe', topology = 'square' } = options;
  const size = {
    ...(!layout && (shape ? { level } : lookUp('level', presets, level))),
    ...defined({ width, height, mines }),
  };
  return {
    ...size,
    seed,
    shape,
    layout,
    position,
    start: start && { x: start.x, y: start.y },
    firstClick,
    topology,
  };
}

type Keeping = typeof import('./keeping.js');
let keeping: Keeping | undefined;

/** At once if the code is here already, so that a game that mounts again shows no empty board first. */
function withKeeping<T>(action: (loaded: Keeping) => T): T | Promise<T> {
  if (keeping) return action(keeping);
  return import('./keeping.js').then((loaded) => {
    keeping = loaded;
    return action(loaded);
  });
}

/**
 * Creates a game and keeps it until an option that chooses the board changes in value. It
 * subscribes to nothing: read the game with `useGameState`, `useCell` and `useElapsed`.
 */
export function useMinesweeper(options: MinesweeperOptions = {}): Game {
  const { difficulty, noGuess = difficulty !== undefined } = options;
  if (difficulty !== undefined) checkChoice('difficulty', ['easy', 'medium', 'hard'], difficulty);
  const { deal = noGuess ? noGuessDeal : undefined, now, questionMarks = true } = options;
  const latest = useLatest(options);
  const board = boardOptions(options);
  // Stored games hold a digest of this, so it must stay the same for the same options.
  const fit = JSON.stringify([{ ...board, difficulty }, deal === undefined, deal === noGuessDeal]);

  // A game calls whichever callbacks were passed last, so new ones never restart it.
  const callbacks: Pick<GameOptions, 'deal' | 'now'> = {
    deal:
      typeof deal === 'function'
        ? (request) => (latest.current.deal ?? deal)({ ...request, ...defined({ difficulty }) })
        : deal,
    now: typeof now === 'function' ? () => (latest.current.now ?? now)() : now,
  };
  const fresh = useKeyed(fit + options.storageKey, () =>
    createGame({ ...board, questionMarks, ...callbacks }),
  );
  useEffect(() => () => abandonDeal(fresh), [fresh]);

  const game = useKeptGame(fresh, options, (storage) =>
    withKeeping(({ openSession, saveGame, loadGame }) =>
      openSession(fresh, () => ({
        ...storage(),
        fit,
        save: saveGame,
        load: (save) => loadGame(save, callbacks),
      })),
    ),
  );
  useBrowserLayoutEffect(() => game.setQuestionMarks(questionMarks), [game, questionMarks]);
  return game;
}

function abandonDeal(game: Game): void {
  if (game.getState().status === 'dealing') game.retry();
}
