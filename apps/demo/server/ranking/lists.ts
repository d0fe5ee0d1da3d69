import type { List, Result } from '../database/tables.js';
import { ApiError } from '../errors.js';
import type { Figures, GameName } from '../protocol.js';

/** All that differs between the games' lists. */
interface ListRules {
  readonly levels: readonly string[];
  /** The name under which answers give a `score`. */
  readonly score: keyof Figures;
  /** What makes a player's row: the lowest winning score, the highest of any, or a count of wins. */
  readonly ranksBy: 'lowest' | 'highest' | 'wins';
}

const WORD_GAME_LEVELS = ['easy', 'medium', 'hard'];

export const LISTS: Readonly<Record<GameName, ListRules>> = {
  minesweeper: {
    levels: ['beginner', 'intermediate', 'expert'],
    score: 'milliseconds',
    ranksBy: 'lowest',
  },
  hangman: { levels: WORD_GAME_LEVELS, score: 'points', ranksBy: 'highest' },
  mastermind: { levels: WORD_GAME_LEVELS, score: 'attempts', ranksBy: 'wins' },
};

export const GAMES = Object.keys(LISTS) as GameName[];

export function findList(name: string, level: string, noGuess = false): List {
  const game = GAMES.find((known) => known === name);
  if (!game) throw new ApiError('not-found', `The games are ${GAMES.join(', ')}.`);
  const { levels } = LISTS[game];
  if (!levels.includes(level))
    throw new ApiError('not-found', `The levels of ${game} are ${levels.join(', ')}.`);
  if (noGuess && game !== 'minesweeper')
    throw new ApiError('not-found', 'Only minesweeper has no-guess lists.');
  return { game, level: noGuess ? `${level}-no-guess` : level };
}

/** Whether a result could improve its player's row. Any other only counts as a game played. */
export function isScore({ game, won, score }: Pick<Result, 'game' | 'won' | 'score'>): boolean {
  return won === 1 || (LISTS[game].ranksBy === 'highest' && score > 0);
}
