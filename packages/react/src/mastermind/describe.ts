import type { MastermindEvent, Turn } from '@minado/core/mastermind';
import type { MastermindLabels } from './labels.js';

/** So that a screen reader says each digit, and not one large number. */
export const spaced = (code: string): string => [...code].join(' ');

export function describeTurn({ guess, feedback }: Turn, text: MastermindLabels): string {
  if (typeof feedback !== 'string') {
    return `${spaced(guess)}: ${text.pegs(feedback.exact, feedback.misplaced)}`;
  }
  const places = [...guess].map((digit, place) => {
    if (feedback[place] === digit) return text.exact(digit);
    return feedback[place] === '?' ? text.elsewhere(digit) : text.absent(digit);
  });
  return places.join(', ');
}

export function describeEvent(event: MastermindEvent, text: MastermindLabels): string | null {
  const { status, turns, code, attemptsLeft, error } = event.state;
  const turn = turns.at(-1);
  if (status === 'dealing') return text.dealing;
  if (event.move?.type === 'assist' || error) return null;
  if (!turn) return text.newGame;
  if (status === 'won') return text.won(turns.length);
  const loss = code ? `${text.lost} ${text.code(spaced(code))}` : text.lost;
  const next = status === 'lost' ? loss : text.attemptsLeft(attemptsLeft);
  return `${describeTurn(turn, text)}. ${next}.`;
}
