import { checkFunction, checkWholeNumber } from '../../common/checks.js';
import { MinadoError } from '../../common/errors.js';
import { type SaveFormat, seal, unseal } from '../../common/save.js';
import { ORIGIN } from '../../runner/origin.js';
import { originOf } from '../../runner/originOf.js';
import { formatLayout } from '../board/layout.js';
import { type Origin, openGame } from '../game.js';
import type { GameOptions } from '../rules/options.js';
import type { Rescue } from '../rules/rescue.js';
import type { Game } from '../types.js';
import { dealtOf, playReplay, type Replay, restoreMoves, rulesOfReplay } from './replay.js';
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
  const minesOf = (layout: unknown): string => String(layout).replaceAll('_', '.');
  const hasMovedMines =
    options.rescue && options.layout && minesOf(game.layout()) !== minesOf(options.layout);
  const saved: SavedGame = {
    ...game.getState(),
    firstClick: options.firstClick ?? 'safe',
    isFixed: options.layout !== undefined,
    givenLayout: hasMovedMines ? options.layout : undefined,
    seed: options.seed,
    restarts,
    setup: { ...round.setup, board: round.board, start: round.start },
    moves: game.moves(),
    elapsed: game.elapsed(),
  };
  return seal({ ...FORMAT, version: versionFor(saved) }, writeBody(saved));
}

/** A replay as a saved game, with no seed and none of a host's `meta`. With no moves, it is a board to play. */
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
  const { topology, position, setup, moves, firstClick } = saved;
  const { board, start, questionMarks, assisted } = setup;
  if (!board) throw new MinadoError('invalid-save', 'The game was saved before it had a board.');
  return {
    layout: formatLayout(board.mineMap, saved),
    topology,
    ...rulesOfReplay(saved),
    ...dealtOf(firstClick, board.meta),
    ...(position && { position }),
    ...(start && { start }),
    questionMarks,
    assisted,
    moves,
  };
}

/** Not every program that loads a game needs the solver. */
const forgiveLater: Rescue = async (request) =>
  (await import('../solver/forgive.js')).forgiveGuess(request);

/**
 * The game that `saveGame` wrote, with its clock going on from where it stood. A game that forgave guesses
 * goes on doing so: by `rescue`, or else by `forgiveGuess`, which is then loaded at the first mine.
 */
export function loadGame(
  text: string,
  options: Pick<GameOptions, 'deal' | 'now' | 'rescue'> = {},
): Game {
  const { deal, now, rescue = forgiveLater } = options ?? {};
  checkFunction('rescue', rescue);
  if (deal !== undefined) checkFunction('deal', deal);
  if (now !== undefined) checkFunction('now', now);

  return unseal(FORMAT, text, (body, version) => {
    const saved = readBody(body, version, LARGEST_BOARD);
    const { isFixed, restarts, setup, moves, elapsed, forgiven, givenLayout, ...board } = saved;
    const layout =
      isFixed && setup.board && (givenLayout ?? formatLayout(setup.board.mineMap, board));
    const fixed = layout && { layout, start: setup.start ?? undefined };
    const rules = { deal, now, ...(forgiven !== undefined && { rescue }) };
    const game = openGame({ ...board, ...fixed, ...rules }, restarts, setup);
    game[ORIGIN]().runner.round.forgiven = forgiven ?? 0;
    restoreMoves(game, moves, elapsed);
    return game;
  });
}
