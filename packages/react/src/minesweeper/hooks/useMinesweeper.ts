import { createGame, type Game, type GameOptions, presets } from '@minado/core';
import { useEffect } from 'react';
import { defined, lookUp } from '../../common/checks.js';
import { useBrowserLayoutEffect, useKeyed, useLatest } from '../../common/hooks.js';
import { noGuessDeal } from '../solver/noGuessDeal.js';

/** The options of `createGame`, and no-guess boards. */
export interface MinesweeperOptions extends GameOptions {
  /** Deals boards that logic alone can clear. A `layout` or a `deal` takes precedence. Default: false. */
  noGuess?: boolean | undefined;
}

/** The options that choose the board, with defaults filled in, so that equal boards look equal. */
function boardOptions(options: MinesweeperOptions): GameOptions {
  const { level = 'beginner', width, height, mines, seed, layout, start } = options;
  const { firstClick = 'safe', topology = 'square' } = options;
  const size = {
    ...(!layout && lookUp('level', presets, level)),
    ...defined({ width, height, mines }),
  };
  return {
    ...size,
    seed,
    layout,
    start: start && { x: start.x, y: start.y },
    firstClick,
    topology,
  };
}

/**
 * Creates a game and keeps it until an option that chooses the board changes in value. It
 * subscribes to nothing: read the game with `useGameState`, `useCell` and `useElapsed`.
 */
export function useMinesweeper(options: MinesweeperOptions = {}): Game {
  const { noGuess, deal = noGuess ? noGuessDeal : undefined, now, questionMarks = true } = options;
  const latest = useLatest(options);
  const board = boardOptions(options);
  const key = JSON.stringify([board, deal === undefined, deal === noGuessDeal]);

  // A game calls whichever callbacks were passed last, so new ones never restart it.
  const game = useKeyed(key, () =>
    createGame({
      ...board,
      questionMarks,
      deal: typeof deal === 'function' ? (request) => (latest.current.deal ?? deal)(request) : deal,
      now: typeof now === 'function' ? () => (latest.current.now ?? now)() : now,
    }),
  );

  useBrowserLayoutEffect(() => game.setQuestionMarks(questionMarks), [game, questionMarks]);
  useEffect(() => () => abandonDeal(game), [game]);
  return game;
}

function abandonDeal(game: Game): void {
  if (game.getState().status === 'dealing') game.retry();
}
