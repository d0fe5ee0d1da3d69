import { nearestLocale } from '../../../ui/labels.js';
import type { Labels } from '../../labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** What a game with house rules shows and says. */
export interface RuleLabels {
  /** Names the row of hearts. */
  lives(left: number): string;
  /** Announces a mine that did not end the game. */
  lifeLost(left: number): string;
  /** Shows after a guess that was forgiven. */
  forgiven: string;
  /** Tells a screen reader which cells the focused one counts. Each is its column and row, from 1. */
  neighbours(cells: readonly (readonly [column: number, row: number])[]): string;
}

export function ruleLabelsOf(locale: string | undefined, { rules }: Labels): RuleLabels {
  return { ...{ en, 'pt-BR': ptBR }[nearestLocale(locale)], ...rules };
}
