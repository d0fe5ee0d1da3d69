import { cpus } from 'node:os';
import {
  createMastermind,
  type FeedbackRule,
  type Position,
  type Suggestion,
  suggest,
} from '../src/mastermind/index.js';
import { playEveryCode } from '../src/mastermind/testing/playEveryCode.js';
import { round } from './measure.js';

type Target = [average: number, worst: number];
type Case = [rule: FeedbackRule, digits: number, colors: number, target?: Target];

/** The targets are a greedy entropy strategy's results, and those of Knuth's method for pegs. */
const CASES: Case[] = [
  ['positional', 4, 7, [3.565, 5]],
  ['positional', 5, 7, [3.853, 6]],
  ['positional', 6, 7, [4.251, 7]],
  ['pegs', 4, 6, [4.477, 5]],
  ['pegs', 4, 7],
  ['counted', 4, 7],
];
const LARGEST_GAMES = 10;

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timedSuggester(): { ask(position: Position): Suggestion; slowest(): number } {
  let slowest = 0;
  return {
    ask(position) {
      const start = processorMs();
      const suggestion = suggest(position);
      slowest = Math.max(slowest, processorMs() - start);
      return suggestion;
    },
    slowest: () => round(slowest),
  };
}

function playCase([rule, digits, colors, target]: Case): void {
  const { ask, slowest } = timedSuggester();
  // As many attempts as the level with these digits has.
  const start = { rule, digits, colors, attemptsLeft: 2 * digits };
  const { codes, guesses, worst } = playEveryCode(start, ask);
  const average = guesses / codes;
  const isMet =
    codes === colors ** digits && (!target || (average <= target[0] && worst <= target[1]));
  if (!isMet) process.exitCode = 1;
  const verdict = target ? `; target ${target.join(' and ')}: ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(
    `${rule}, ${digits} digits, ${colors} colours: ${codes} codes, average ${average.toFixed(4)}, worst ${worst}, slowest ${slowest()} ms${verdict}`,
  );
}

function playLargest(rule: FeedbackRule): void {
  const { ask, slowest } = timedSuggester();
  let guesses = 0;
  for (let seed = 0; seed < LARGEST_GAMES; seed++) {
    const game = createMastermind({ digits: 8, colors: 9, attempts: 20, rule, seed });
    for (; game.getState().code === null; guesses++) game.guess(ask(game.getState()).guess);
  }
  console.log(
    `${rule}, 8 digits, 9 colours: ${LARGEST_GAMES} games, average ${guesses / LARGEST_GAMES}, slowest ${slowest()} ms`,
  );
}

console.log(`Mastermind suggester: Node ${process.version}, ${cpus()[0]?.model}`);
for (const row of CASES) playCase(row);
for (const rule of ['positional', 'counted', 'pegs'] as const) playLargest(rule);
