import { checkFunction, checkWholeNumber } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import { type SaveFormat, seal, unseal } from '../../common/save.js';
import { originOf } from '../../runner/origin.js';
import { formatLayout } from '../board/layout.js';
import { type Origin, openGame } from '../game.js';
import type { GameOptions } from '../rules/options.js';
import type { Game } from '../types.js';
import { playReplay, type Replay, restoreMoves } from './replay.js';
import { NEWEST_VERSION, readBody, type SavedGame, versionFor, writeBody } from './saveBody.js';

export const FORMAT: SaveFormat = {
  kind: 'minesweeper',
  version: NEWEST_VERSION,
  maxLength: 10_000_000,
};

const LARGEST_BOARD = 1_000_000;

/** A game as versioned text that is safe in a URL. It holds the mines, and the deal's `meta`. */
export function saveGame(game: Game): string {
  const { options, runner } = originOf<Origin>('minesweeper', game);
  const { round, restarts } = runner;
  const saved: SavedGame = {
    ...game.getState(),
    firstClick: options.firstClick ?? 'safe',
    isFixed: options.layout !== undefined,
    seed: options.seed,
    restarts,
    setup: { ...round.setup, board: round.board, start: round.start },
    moves: game.moves(),
    elapsed: game.elapsed(),
  };
  return seal({ ...FORMAT, version: versionFor(saved) }, writeBody(saved));
}

/** A replay as a saved game, with no seed or `meta`. With no moves, it is a board to play. */
export function saveReplay(replay: Replay): string {
  return saveGame(playReplay(replay));
}

/**
 * The replay in a save, with its moves not yet played, and so not yet known to be legal. `maxCells`
 * refuses a larger board before any work is spent on it.
 */
export function parseSave(
  text: string,
  { maxCells = LARGEST_BOARD }: { maxCells?: number | undefined } = {},
): Replay {
  checkWholeNumber('invalid-option', 'maxCells', maxCells, 1, Number.MAX_SAFE_INTEGER);
  const saved = unseal(FORMAT, text, (body, version) => readBody(body, version, maxCells));
  const { topology, position, setup, moves } = saved;
  const { board, start, questionMarks, assisted } = setup;
  if (!board) throw new MinadoError('invalid-save', 'The game was saved before it had a board.');
  return {
    layout: formatLayout(board.mineMap, saved),
    topology,
    ...(position && { position }),
    ...(start && { start }),
    questionMarks,
    assisted,
    moves,
  };
}

/** The game that `saveGame` wrote, with its clock going on from where it stood. */
export function loadGame(text: string, options: Pick<GameOptions, 'deal' | 'now'> = {}): Game {
  const { deal, now } = options ?? {};
  if (deal !== undefined) checkFunction('deal', deal);
  if (now !== undefined) checkFunction('now', now);

  return unseal(FORMAT, text, (body, version) => {
    const saved = readBody(body, version, LARGEST_BOARD);
    const { isFixed, restarts, setup, moves, elapsed, ...board } = saved;
    const layout = isFixed && setup.board && formatLayout(setup.board.mineMap, board);
    const fixed = layout && { layout, start: setup.start ?? undefined };
    const game = openGame({ ...board, ...fixed, deal, now }, restarts, setup);
    restoreMoves(game, moves, elapsed);
    return game;
  });
}
