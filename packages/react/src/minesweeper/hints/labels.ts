import { type Locale, pickLabels } from '../../ui/labels.js';
import type { Labels } from '../labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** The figures that one sentence of a proof can speak of. */
export interface ProofFacts {
  /** The digit of the number that the sentence is about. */
  value: number;
  /** The mines that it is known to touch. */
  found: number;
  /** The mines that it still needs. */
  need: number;
  /** The digit of the number that it shares cells with. */
  other: number;
  /** Its covered cells outside the marked group. */
  own: number;
  /** The cells in the marked group. */
  cells: number;
  /** The fewest mines that the group holds. */
  atLeast: number;
}

/** Everything that the solver says. */
export interface HintLabels {
  thinking: string;
  begin: string;
  beginAtStart: string;
  reveal: string;
  flag: string;
  unflag: string;
  guess(percent: number): string;
  roughGuess(percent: number): string;
  /** About a cell that was asked about, and that nothing proves. */
  uncertain(percent: number): string;
  unflagFirst: string;
  chance(percent: string): string;
  /** `isReduced` says that the pattern shows only once known mines are taken off the numbers. */
  pattern(name: string, isReduced: boolean): string;
  satisfied(facts: ProofFacts): string;
  needsAll(facts: ProofFacts): string;
  tooMany(facts: ProofFacts): string;
  tooFew(facts: ProofFacts): string;
  sharedAtLeast(facts: ProofFacts): string;
  sharedAtMost(facts: ProofFacts): string;
  restSafe(facts: ProofFacts): string;
  restMines(facts: ProofFacts): string;
  restTooMany(facts: ProofFacts): string;
  minesLeft(total: number, left: number): string;
  /** `sum` is one number, or a whole sum such as `1 + 2 = 3`. */
  numbersNeed(sum: string, numbers: number): string;
  /** What the mines left over mean for all the other cells: from too few, through none, to too many. */
  otherCells(mines: number, cells: number): string;
  supposeMine: string;
  supposeSafe: string;
  /** Makes a sentence follow from a supposition. */
  follows(sentence: string): string;
  thereforeSafe: string;
  thereforeMine: string;
  /** For the rare cell that is certain, though no short proof was found. */
  unproved: string;
  step(step: number, steps: number): string;
  back: string;
  next: string;
  close: string;
}

const WORDINGS: Record<Locale, HintLabels> = { en, 'pt-BR': ptBR };

/** These are first read in the middle of a game, which a mistake in them must not end. */
export function hintLabelsOf(locale: string | undefined, labels: Labels): HintLabels {
  try {
    return pickLabels(WORDINGS, { locale, labels: labels.hints });
  } catch (error) {
    console.error('Minado: `labels.hints` is ignored.', error);
    return pickLabels(WORDINGS, { locale });
  }
}
