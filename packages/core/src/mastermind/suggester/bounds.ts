import { ABSENT, colorAt, EXACT, markAt } from '../score.js';
import type { Puzzle } from './position.js';

/** What marks say outright. A code within these bounds may still not fit. */
export interface Bounds {
  /** For each place, a bit for each colour that may stand there. */
  readonly allowed: number[];
  /** For each colour, how often the code has it at least, and at most. */
  readonly least: number[];
  readonly most: number[];
}

export function boundsOf({ digits, colors, rule, clues }: Puzzle): Bounds {
  const allowed = Array<number>(digits).fill(-1);
  const least = Array<number>(colors).fill(0);
  const most = Array<number>(colors).fill(digits);

  for (const { guess, score } of rule === 'pegs' ? [] : clues) {
    const found = Array<number>(colors).fill(0);
    const capped: number[] = [];
    for (let place = 0; place < digits; place++) {
      const color = colorAt(guess, place);
      const mark = markAt(score, place, digits);
      allowed[place]! &= mark === EXACT ? 1 << color : ~(1 << color);
      if (mark === ABSENT) capped.push(color);
      else found[color] = rule === 'counted' ? found[color]! + 1 : 1;
    }
    for (const [color, count] of found.entries()) least[color] = Math.max(least[color]!, count);
    for (const color of capped) most[color] = Math.min(most[color]!, found[color]!);
  }
  return { allowed, least, most };
}
