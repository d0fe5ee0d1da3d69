import { feedback, type Position, type Suggestion, suggest } from '../index.js';

export function allCodes(digits: number, colors: number): string[] {
  if (digits === 0) return [''];
  return allCodes(digits - 1, colors).flatMap((start) =>
    Array.from({ length: colors }, (_, color) => `${start}${color + 1}`),
  );
}

export interface Outcome {
  readonly codes: number;
  readonly guesses: number;
  readonly worst: number;
}

/**
 * Follows the suggestions against every code, and checks each count on the way. Codes that have had
 * the same answers share a position, which is asked about once.
 */
export function playEveryCode(
  start: Omit<Position, 'turns'>,
  ask: (position: Position) => Suggestion = suggest,
): Outcome {
  const outcome = { codes: 0, guesses: 0, worst: 0 };

  function play(position: Position, codes: readonly string[]): void {
    const { count, guess } = ask(position);
    if (count !== codes.length) throw new Error(`${codes.length} codes fit, not ${count}.`);
    const made = position.turns.length + 1;
    const groups = new Map<string, string[]>();
    for (const code of codes) {
      if (code === guess) {
        outcome.codes++;
        outcome.guesses += made;
        outcome.worst = Math.max(outcome.worst, made);
      } else {
        const answer = JSON.stringify(feedback(code, guess, start.rule));
        if (!groups.get(answer)?.push(code)) groups.set(answer, [code]);
      }
    }
    const attemptsLeft = position.attemptsLeft && position.attemptsLeft - 1;
    for (const [answer, group] of attemptsLeft === 0 ? [] : groups) {
      const turns = [...position.turns, { guess, feedback: JSON.parse(answer) }];
      play({ ...position, turns, attemptsLeft }, group);
    }
  }

  play({ ...start, turns: [] }, allCodes(start.digits, start.colors));
  return outcome;
}
