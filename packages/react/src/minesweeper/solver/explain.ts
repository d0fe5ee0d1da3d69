import type { Game, Point } from '@minado/core';
import type { Hint } from '@minado/core/solver';
import type { Locale } from '../../common/labels.js';
import type { HintState } from './answerHint.js';

interface Wording {
  thinking: string;
  begin: string;
  beginAtStart: string;
  actions: Record<Exclude<Hint['action'], 'guess'>, string>;
  /** `a` and `b` are the digits of the first two numbers in the reason. */
  reasons: Record<Exclude<Hint['reason']['type'], 'guess'>, (a: unknown, b: unknown) => string>;
  guess(percent: number): string;
  roughGuess(percent: number): string;
  unflagFirst: string;
  chance(percent: string): string;
}

const WORDINGS: Record<Locale, Wording> = {
  en: {
    thinking: 'Thinking…',
    begin: 'Open any cell to begin.',
    beginAtStart: 'Begin at the cell with a cross.',
    actions: { reveal: 'Open this cell', flag: 'Flag this cell', unflag: 'This flag is wrong' },
    reasons: {
      satisfied: (a) => `the ${a} already touches all its mines`,
      'needs-all': (a) => `the ${a} needs every covered cell around it`,
      overlap: (a, b) => `the mines that the outlined ${a} and ${b} can share decide it`,
      cases: () => 'every way to meet the outlined numbers agrees',
      'mine-count': () => 'nothing else fits the number of mines left',
    },
    guess: (percent) => `Nothing is certain. This is the best guess: ${percent}% safe.`,
    roughGuess: (percent) => `No certain cell was found. This guess is about ${percent}% safe.`,
    unflagFirst: 'Remove its flag first.',
    chance: (percent) => `${percent}% chance of a mine`,
  },
  'pt-BR': {
    thinking: 'Pensando…',
    begin: 'Abra qualquer casa para começar.',
    beginAtStart: 'Comece pela casa com um X.',
    actions: {
      reveal: 'Abra esta casa',
      flag: 'Marque esta casa',
      unflag: 'Esta bandeira está errada',
    },
    reasons: {
      satisfied: (a) => `o ${a} já toca todas as suas minas`,
      'needs-all': (a) => `o ${a} precisa de todas as casas cobertas ao redor`,
      overlap: (a, b) => `as minas que o ${a} e o ${b} destacados podem ter em comum decidem isso`,
      cases: () => 'todas as formas de atender aos números destacados concordam',
      'mine-count': () => 'nada mais combina com o número de minas restantes',
    },
    guess: (percent) => `Nada é certo. Este é o melhor palpite: ${percent}% seguro.`,
    roughGuess: (percent) =>
      `Nenhuma casa certa foi encontrada. Este palpite é cerca de ${percent}% seguro.`,
    unflagFirst: 'Tire a bandeira antes.',
    chance: (percent) => `${percent}% de chance de mina`,
  },
};

/** Only what is certain shows as 0 or 100. */
export function percentOf(chance: number): number {
  return chance === 0 || chance === 1
    ? chance * 100
    : Math.min(99, Math.max(1, Math.round(chance * 100)));
}

export function sayChance(locale: Locale, percent: string): string {
  return WORDINGS[locale].chance(percent);
}

export function explain(locale: Locale, game: Game, { status, hint }: HintState): string {
  const words = WORDINGS[locale];
  if (status !== 'ready') return status === 'thinking' ? words.thinking : '';
  if (!hint) return game.getState().start ? words.beginAtStart : words.begin;
  const { action, reason } = hint;
  if (action === 'guess' || reason.type === 'guess') {
    const guess = words[hint.exact ? 'guess' : 'roughGuess'](100 - percentOf(hint.probability));
    return game.cellAt(hint.x, hint.y) === 'flag' ? `${guess} ${words.unflagFirst}` : guess;
  }
  const [a, b] = reason.numbers.map(({ x, y }: Point) => game.cellAt(x, y));
  return `${words.actions[action]}: ${words.reasons[reason.type](a, b)}.`;
}
