import type { GameName } from '../protocol.js';
import { hangman } from './hangman.js';
import { mastermind } from './mastermind.js';
import { minesweeper } from './minesweeper.js';
import type { Referee } from './referee.js';

export const REFEREES: Readonly<Record<GameName, Referee>> = { minesweeper, hangman, mastermind };

export const GAMES = Object.keys(REFEREES) as GameName[];
