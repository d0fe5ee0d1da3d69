// Finds a chain of simple steps that settles a cell. It goes outward from where it starts, nearest
// numbers first, and then drops every step that the result can do without.
import type { Knowledge } from '../knowledge.js';
import { Argument, type Inference } from './argument.js';
import { numbersOutward } from './cases.js';
import { findCount, MAX_NUMBERS_TO_COUNT } from './counting.js';

/** A longer proof is more than a player will follow. */
const MAX_LENGTH = 20;
const MAX_INFERENCES = 40;
const MAX_CELLS_TO_TRY = 24;
const NUMBERS_IN_REACH = 40;

interface Search {
  begin(): Argument;
  isDone(argument: Argument): boolean;
}

function pairsOf(argument: Argument, number: number): Inference[] {
  const { cells } = argument.clue(number);
  const others = new Set(cells.flatMap((cell) => argument.known.numbersAround(cell)));
  others.delete(number);
  return [...others].flatMap((other) =>
    (['fills', 'forces'] as const).flatMap((rule) => [
      { rule, numbers: [number, other] },
      { rule, numbers: [other, number] },
    ]),
  );
}

/** A contradiction if there is one, or else the simplest step forward. */
function nextInference(argument: Argument, prefersNearPairs: boolean): Inference | undefined {
  const reached = [...argument.reached];
  const singles = reached.map((number): Inference => ({ rule: 'number', numbers: [number] }));
  const broken = singles.find((single) => argument.outcome(single) === 'contradiction');
  if (broken) return broken;
  const pairs = reached.map((number) => pairsOf(argument, number));
  const all = prefersNearPairs
    ? singles.flatMap((single, place) => [single, ...pairs[place]!])
    : singles.concat(pairs.flat());
  const outcomes = all.map((inference) => argument.outcome(inference));
  return all[outcomes.indexOf('contradiction')] ?? all[outcomes.indexOf('progress')];
}

function follow({ begin, isDone }: Search, chain: readonly Inference[]): Argument | null {
  const argument = begin();
  for (const inference of chain) {
    argument.apply(inference);
    if (isDone(argument)) return argument;
  }
  return null;
}

function pursue(
  search: Search,
  counted: number[] | null,
  prefersNearPairs: boolean,
): Argument | null {
  const argument = search.begin();
  let chain: Inference[] = [];
  while (!search.isDone(argument)) {
    const next =
      nextInference(argument, prefersNearPairs) ?? (counted && findCount(argument, counted));
    if (!next || chain.push(next) > MAX_INFERENCES) return null;
    argument.apply(next);
  }
  for (const spare of [...chain].reverse()) {
    const shorter = chain.filter((inference) => inference !== spare);
    if (follow(search, shorter)) chain = shorter;
  }
  return follow(search, chain);
}

/** The shortest proof found for any of some certain cells, whose chances are 0 or 1; or null. */
export function shortestChain(
  known: Knowledge,
  cells: readonly number[],
  chances: Float64Array,
): { cell: number; argument: Argument } | null {
  const numbers = known.activeNumbers();
  const counted = numbers.length <= MAX_NUMBERS_TO_COUNT ? numbers : null;
  const nearby = numbersOutward(known, cells[0]!, NUMBERS_IN_REACH);
  let best: { cell: number; argument: Argument } | null = null;

  function consider(search: Search, conclude: (argument: Argument) => number): void {
    for (const prefersNearPairs of [false, true]) {
      const argument = pursue(search, counted, prefersNearPairs);
      // Both orders reach the same cells in the end.
      if (!argument) return;
      const cell = conclude(argument);
      const isShorter = argument.length < (best?.argument.length ?? Infinity);
      if (isShorter && argument.length <= MAX_LENGTH) best = { cell, argument };
    }
  }

  const settledBy = ({ settled }: Argument): number | undefined =>
    cells.find((cell) => settled.has(cell));
  const direct: Search = {
    begin() {
      const argument = new Argument(known);
      for (const number of nearby) argument.reached.add(number);
      return argument;
    },
    isDone: (argument) => settledBy(argument) !== undefined,
  };
  consider(direct, (argument) => settledBy(argument)!);

  // Cells that touch no number are all alike, so one of them will do.
  const isTouched = (cell: number): boolean => known.numbersAround(cell).length > 0;
  const untouched = cells.find((cell) => !isTouched(cell));
  const tried = cells.filter((cell) => cell === untouched || isTouched(cell));
  for (const cell of tried.slice(0, MAX_CELLS_TO_TRY)) {
    const supposing: Search = {
      begin() {
        const argument = new Argument(known);
        argument.suppose(cell, chances[cell] === 0);
        return argument;
      },
      isDone: (argument) => argument.isContradicted,
    };
    consider(supposing, (argument) => {
      argument.concludeOtherwise();
      return cell;
    });
  }
  return best;
}
