import type { Standing } from '@minado/core/referee';
import type { GameName } from '../protocol.js';
import type { Progress } from '../roomProtocol.js';

function countsOf({
  game,
  state,
  opened,
  hit,
  shares,
}: Standing): Pick<Progress, 'done' | 'total' | 'mistakes' | 'missed'> {
  if (game === 'minesweeper') {
    // The cells that were open at the start are nobody's work.
    const done = Object.values(shares).reduce((sum, share) => sum + share.opened, 0);
    return { done, total: state.width * state.height - state.mines - opened + done, mistakes: hit };
  }
  if (game === 'mastermind')
    return { done: state.turns.length, total: state.attempts, mistakes: 0 };
  const { wordsWon, wordsLost, wordCount } = state;
  return { done: wordsWon.length, total: wordCount, mistakes: wordsLost.length, missed: wordsLost };
}

/** It has the words that were missed, which only a teacher may be sent. */
export function progressOf(standing: Standing): Progress {
  const { count, state, elapsed, isAbandoned } = standing;
  const status = state.status === 'won' || state.status === 'lost' ? state.status : 'playing';
  return {
    count,
    status,
    milliseconds: elapsed,
    ...countsOf(standing),
    ...(isAbandoned && { isCutShort: true }),
  };
}

/** What a racer is placed by. Lower is better, in this order. One who got nowhere has no place. */
function keysOf(game: GameName, { status, done, milliseconds }: Progress): number[] | undefined {
  const time = status === 'won' ? milliseconds : Number.MAX_SAFE_INTEGER;
  if (game === 'mastermind') return status === 'won' ? [done, time] : undefined;
  return done > 0 ? [-done, time] : undefined;
}

/** Each racer's place, from 1. Equals share one. */
export function placesOf(
  game: GameName,
  racers: readonly (Progress | undefined)[],
): (number | undefined)[] {
  const keys = racers.map((progress) => progress && keysOf(game, progress));
  const beats = ([a = 0, b = 0]: number[], [c = 0, d = 0]: number[]): boolean =>
    a < c || (a === c && b < d);
  return keys.map((own) => own && 1 + keys.filter((other) => other && beats(other, own)).length);
}
