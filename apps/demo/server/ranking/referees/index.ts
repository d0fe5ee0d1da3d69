import type { GameName } from '../../protocol.js';
import { hangman } from './hangman.js';
import { mastermind } from './mastermind.js';
import { minesweeper } from './minesweeper.js';
import type { Referee } from './referee.js';

export const REFEREES: Readonly<Record<GameName, Referee>> = { minesweeper, hangman, mastermind };

export const GAMES = Object.keys(REFEREES) as GameName[];

/** Whether a result is of a kind that a list has a place for. A Minesweeper loss is not. */
export function isListable({ game, won }: { game: GameName; won: number }): boolean {
  return won === 1 || REFEREES[game].ranksBy !== 'lowest';
}
