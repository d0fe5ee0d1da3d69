import { counted } from '../../../ui/wording.js';
import type { HintLabels, ProofFacts } from '../labels.js';

const mines = (count: number): string => counted(count, 'mine', 'mines');
const covered = (count: number): string => counted(count, 'covered cell', 'covered cells');
const needs = ({ value, need, found }: ProofFacts): string =>
  `This ${value} needs ${found > 0 ? counted(need, 'more mine', 'more mines') : mines(need)}`;
const partner = ({ value, other }: ProofFacts): string =>
  `the ${value === other ? 'other ' : ''}${other}`;
const shared = (facts: ProofFacts): string =>
  `the ${facts.cells === 1 ? 'cell' : `${facts.cells} cells`} that it shares with ${partner(facts)}`;
const others = (cells: number): string =>
  cells === 1 ? 'its other cell is' : 'its other cells are';

export const en: HintLabels = {
  thinking: 'Thinking…',
  begin: 'Open any cell to begin.',
  beginAtStart: 'Begin at the cell with a cross.',
  reveal: 'Open this cell.',
  flag: 'Flag this cell.',
  unflag: 'This flag is wrong.',
  guess: (percent) => `Nothing is certain. This is the best guess: ${percent}% safe.`,
  roughGuess: (percent) => `No certain cell was found. This guess is about ${percent}% safe.`,
  uncertain: (percent) => `Nothing proves this cell yet. It is ${percent}% safe.`,
  unflagFirst: 'Remove its flag first.',
  chance: (percent) => `${percent}% chance of a mine`,
  pattern: (name, isReduced) =>
    `It is the ${name} pattern${isReduced ? ', once you subtract the flags from the numbers' : ''}.`,
  satisfied: ({ value, cells }) =>
    value === 0
      ? 'This empty cell touches no mine, so all around it is safe.'
      : `This ${value} already touches ${mines(value)}, so ${others(cells)} safe.`,
  needsAll: (facts) =>
    `${needs(facts)} and has just ${covered(facts.cells)} left, so ${facts.cells === 1 ? 'that is a mine' : 'each is a mine'}.`,
  tooMany: ({ value, found }) => `This ${value} would touch ${mines(found)}, which is too many.`,
  tooFew: (facts) =>
    `${needs(facts)}, but has ${facts.cells === 0 ? 'no covered cell' : `only ${covered(facts.cells)}`} left.`,
  sharedAtLeast: (facts) =>
    facts.own === 0
      ? `${needs(facts)}, which must be in ${shared(facts)}.`
      : `${needs(facts)} and has ${covered(facts.own)} of its own, so at least ${mines(facts.atLeast)} must be in ${shared(facts)}.`,
  sharedAtMost: (facts) => `${needs(facts)}, so at most ${facts.need} can be in ${shared(facts)}.`,
  restSafe: ({ value, cells }) => `That fills this ${value}, so ${others(cells)} safe.`,
  restMines: (facts) =>
    `${needs(facts)}, so ${others(facts.cells)} ${facts.cells === 1 ? 'a mine' : 'all mines'}.`,
  restTooMany: ({ value }) => `That is more than this ${value} can take.`,
  minesLeft: (total, left) =>
    total === left
      ? `The board has ${mines(total)}.`
      : `With ${total - left} of ${mines(total)} placed, ${left} ${left === 1 ? 'is' : 'are'} left.`,
  numbersNeed: (sum, numbers) =>
    numbers === 1
      ? `The outlined number needs ${sum}.`
      : `The outlined numbers share no cell, and need ${sum}.`,
  otherCells(left, cells) {
    if (left < 0) return 'There are not enough mines for that.';
    if (left === 0) return 'That leaves no mine for any other cell.';
    const rest = `That leaves ${mines(left)} for ${counted(cells, 'other cell', 'other cells')}`;
    return left > cells
      ? `${rest}, which is too many.`
      : `${rest}, so ${cells === 1 ? 'it' : 'each'} is a mine.`;
  },
  supposeMine: 'To see why, suppose that it were a mine.',
  supposeSafe: 'To see why, suppose that it were safe.',
  follows: (sentence) => `Then ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`,
  thereforeSafe: 'That cannot be, so the cell is safe.',
  thereforeMine: 'That cannot be, so the cell is a mine.',
  unproved:
    'Every way to place the board’s mines that fits the outlined numbers agrees, but the proof is too long to show.',
  step: (step, steps) => `Step ${step} of ${steps}`,
  back: 'Back',
  next: 'Next',
  close: 'Close the hint',
};
