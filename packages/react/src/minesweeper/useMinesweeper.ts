import { createGame, type Deal, type Game, type GameOptions, presets } from '@minado/core';
import type { Difficulty } from '@minado/core/solver';
import type { StorageOptions } from '../game/keeping/storage.js';
import { type Opening, useKeptGame } from '../game/keeping/useKeptGame.js';
import { checkChoice, defined, lookUp } from '../ui/checks.js';
import { useBrowserLayoutEffect, useLatestCall } from '../ui/hooks.js';
import { forgivingRescue, noGuessDeal } from './hints/loading.js';
import type { Keeping } from './keeping.js';

/** The options of `createGame`, no-guess boards, and where to keep the game. */
export interface MinesweeperOptions extends GameOptions, StorageOptions {
  /** Deals boards that logic alone can clear. A `layout` or a `deal` takes precedence. Default: false. */
  noGuess?: boolean | undefined;
  /** The reasoning that no-guess boards need: `easy`, `medium` or `hard`. It turns `noGuess` on. Default: any. */
  difficulty?: Difficulty | undefined;
  /** Moves the mines when a guess that the player had to make would hit one. Default: false. */
  forgiving?: boolean | undefined;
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
  const { firstClick = 'safe', topology = 'square', lives, neighbourhood } = options;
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
    lives,
    neighbourhood,
  };
}

let keeping: typeof import('./keeping.js') | undefined;

/** The code that keeps a game, once one that has a `storageKey` has loaded it. */
export const loadedKeeping = (): typeof keeping => keeping;

/** At once if the code is here already, so that a game that mounts again shows no empty board first. */
function openIfStored(fresh: Game, options: () => Keeping): Opening<Game, never> {
  if (options().storageKey === undefined) return undefined;
  if (keeping) return keeping.keep(fresh, options);
  return import('./keeping.js').then(
    (loaded) => {
      keeping = loaded;
      return keeping.keep(fresh, options);
    },
    (error) => {
      console.error(error);
      options().onStorageProblem?.('unavailable');
      return undefined;
    },
  );
}

/**
 * Creates a game and keeps it until an option that chooses the board changes in value. It
 * subscribes to nothing: read the game with `useGameState`, `useCell` and `useElapsed`.
 */
export function useMinesweeper(options: MinesweeperOptions = {}): Game {
  const { storageKey, storage, onStorageProblem, questionMarks = true } = options;
  const { difficulty, noGuess = difficulty !== undefined } = options;
  if (difficulty !== undefined) checkChoice('difficulty', ['easy', 'medium', 'hard'], difficulty);
  const { deal: given = noGuess ? noGuessDeal : undefined } = options;
  const graded: Deal = (request) => (given as Deal)({ ...request, ...defined({ difficulty }) });
  const deal = useLatestCall(typeof given === 'function' ? graded : given);
  const rescue = useLatestCall(options.rescue ?? (options.forgiving ? forgivingRescue : undefined));
  const now = useLatestCall(options.now);
  const board = boardOptions(options);

  const { fresh, session } = useKeptGame<Game, never, Keeping>(
    {
      ...{ storageKey, storage, onStorageProblem, deal, rescue, now },
      // Stored games hold a digest of this, so it must stay the same for the same options.
      fit: JSON.stringify([
        { ...board, difficulty, forgiving: rescue && true },
        given === undefined,
        given === noGuessDeal,
      ]),
      create: () => createGame({ ...board, questionMarks, deal, rescue, now }),
    },
    openIfStored,
  );
  const game = session?.game ?? fresh;
  useBrowserLayoutEffect(() => game.setQuestionMarks(questionMarks), [game, questionMarks]);
  return game;
}
