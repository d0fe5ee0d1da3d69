import { LEVELS, type Level } from '../../common/levels.js';
import { parsePlayerName } from '../../common/playerName.js';
import { faultOf, normalizeWord } from '../letters.js';
import { unguardFormulas } from './formulas.js';
import { plainName } from './headings.js';
import { parseWholeNumber } from './numbers.js';
import { byLine, type Problem, problemAt } from './problems.js';
import { filledCells, readTable, type TableOptions, type TableSource } from './table.js';

/** A finished match. */
export interface Score {
  readonly level: Level;
  readonly player: string;
  /** The words that were won, in capitals. */
  readonly words: readonly string[];
  readonly points: number;
}

/** What a scores file holds. */
export interface ParsedScores {
  readonly scores: Score[];
  readonly problems: Problem[];
}

const LEVEL_NAMES = [/^(easy|facil)$/, /^(medium|medio)$/, /^(hard|dificil)$/];
/** Of the level, the player, the words and the points. */
const HEADINGS = [
  /^(level|nivel|difficulty|dificuldade)$/,
  /^(player|jogador|name|nome)$/,
  /^(words?(won)?|palavras?(certas)?)$/,
  /^(points?|pontos?|pontuacao|score|pts)$/,
];

/** Where a row of headings puts the four fields, if it names them all. */
function columnsOf(cells: readonly string[]): number[] | undefined {
  const names = cells.map(plainName);
  const columns = HEADINGS.map((pattern) => names.findIndex((name) => pattern.test(name)));
  return columns.includes(-1) ? undefined : columns;
}

function playerOf(cell: string): string | null {
  try {
    return parsePlayerName(unguardFormulas(cell));
  } catch {
    return null;
  }
}

function readScore(line: number, fields: readonly string[]): Score | Problem {
  const [levelCell = '', playerCell = '', wordsCell = '', pointsCell = ''] = fields;
  const level = LEVELS[LEVEL_NAMES.findIndex((pattern) => pattern.test(plainName(levelCell)))];
  if (!level) return problemAt(line, 'invalid-level', levelCell);
  const player = playerOf(playerCell);
  if (!player) return problemAt(line, 'invalid-name', playerCell);
  const words = wordsCell.split(',').flatMap((word) => normalizeWord(word) || []);
  for (const word of words) {
    const fault = faultOf(word, true);
    if (fault) return problemAt(line, fault, word);
  }
  const points = parseWholeNumber(pointsCell);
  return points === null
    ? problemAt(line, 'invalid-points', pointsCell)
    : { level, player, words, points };
}

/** Reads lines of `level;player;WORD,WORD;points`, or a table with those headings. Bad lines become `problems`. */
export function parseScores(file: TableSource, options: TableOptions = {}): ParsedScores {
  const areHeadings = (cells: string[]): boolean => columnsOf(cells) !== undefined;
  const { rows, problems } = readTable('The scores file', file, options ?? {}, areHeadings);
  const scores: Score[] = [];
  let [columns, width] = [[0, 1, 2, 3], HEADINGS.length];
  for (const row of rows) {
    const { line, cells } = row;
    // Files that were joined repeat their headings.
    const named = cells.some((cell) => /\d/.test(cell)) ? undefined : columnsOf(cells);
    const length = cells.findLastIndex(Boolean) + 1;
    if (named) [columns, width] = [named, length];
    else if (length > width || length <= columns[3]!) {
      // A comma too many could lie in the name, between words or in the points.
      problems.push(
        problemAt(
          line,
          length > width ? 'extra-fields' : 'missing-fields',
          filledCells(row).join(' '),
        ),
      );
    } else {
      const read = readScore(
        line,
        columns.map((column) => cells[column] ?? ''),
      );
      if ('code' in read) problems.push(read);
      else scores.push(read);
    }
  }
  return { scores, problems: problems.sort(byLine) };
}
