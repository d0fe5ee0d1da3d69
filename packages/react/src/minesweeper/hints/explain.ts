import type { BoardView } from '@minado/core';
import type { Hint, ProofStep } from '@minado/core/solver';
import { percentOf } from '../../ui/wording.js';
import type { HintState } from './hintState.js';
import type { HintLabels, ProofFacts } from './labels.js';

function factsOf({ numbers: [first, second], cells, atLeast }: ProofStep): ProofFacts {
  const [value, found] = [first?.value ?? 0, first?.mines.length ?? 0];
  const own = (first?.cells.length ?? 0) - cells.length;
  return {
    value,
    found,
    need: value - found,
    other: second?.value ?? 0,
    own,
    cells: cells.length,
    atLeast,
  };
}

function sumOf(words: HintLabels, { numbers, cells, minesLeft }: ProofStep, total: number): string {
  const needs = numbers.map(({ value, mines }) => value - mines.length);
  const sum = needs.reduce((a, b) => a + b, 0);
  const terms = needs.length > 1 ? `${needs.join(' + ')} = ${sum}` : `${sum}`;
  return [
    words.minesLeft(total, minesLeft),
    ...(needs.length > 0 ? [words.numbersNeed(terms, needs.length)] : []),
    words.otherCells(minesLeft - sum, cells.length),
  ].join(' ');
}

function sentenceOf(words: HintLabels, step: ProofStep, total: number): string {
  const { atLeast, atMost } = step;
  const facts = factsOf(step);
  switch (step.rule) {
    case 'number':
      if (atLeast > atMost) return words[atMost < 0 ? 'tooMany' : 'tooFew'](facts);
      return words[atMost === 0 ? 'satisfied' : 'needsAll'](facts);
    case 'at-least':
      return words.sharedAtLeast(facts);
    case 'at-most':
      return words.sharedAtMost(facts);
    case 'rest':
      return words[atMost < 0 ? 'restTooMany' : atMost === 0 ? 'restSafe' : 'restMines'](facts);
    case 'count':
      return sumOf(words, step, total);
    case 'suppose':
      return atLeast > 0 ? words.supposeMine : words.supposeSafe;
    case 'therefore':
      return atLeast > 0 ? words.thereforeMine : words.thereforeSafe;
  }
}

function proofOf(words: HintLabels, { reason: { proof, pattern } }: Hint, total: number): string[] {
  if (!proof) return [words.unproved];
  const isSupposed = proof[0]?.rule === 'suppose';
  const sentences = proof.map((step) => {
    const sentence = sentenceOf(words, step, total);
    const follows = isSupposed && !['suppose', 'rest', 'therefore'].includes(step.rule);
    return follows ? words.follows(sentence) : sentence;
  });
  const isReduced = proof[0]?.numbers.some(({ mines }) => mines.length > 0) ?? false;
  if (pattern) sentences[0] = `${words.pattern(pattern, isReduced)} ${sentences[0]}`;
  return sentences;
}

/** What the solver has to say, as one text for each step of its proof. */
export function explain(words: HintLabels, game: BoardView, state: HintState): string[] {
  const { status, hint } = state;
  if (status !== 'ready') return status === 'thinking' ? [words.thinking] : [];
  if (!hint) return [game.getState().start ? words.beginAtStart : words.begin];
  if (hint.action !== 'guess') {
    const [first, ...rest] = proofOf(words, hint, game.getState().mines);
    return [`${words[hint.action]} ${first}`, ...rest];
  }
  const percent = 100 - percentOf(hint.probability);
  if (state.isAboutCell) return [words.uncertain(percent)];
  const guess = words[hint.exact ? 'guess' : 'roughGuess'](percent);
  return [game.cellAt(hint.x, hint.y) === 'flag' ? `${guess} ${words.unflagFirst}` : guess];
}
