import { nearestLocale } from '../../ui/labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** What a game on a server shows and says. */
export interface ServerLabels {
  reconnecting: string;
  /** Shows when a game ran out of time, or was given up elsewhere. */
  abandoned: string;
  /** Counts down the wait that a mine has cost. */
  frozen(seconds: number): string;
  /** Words a refusal, from the server's own `reason` and its `code`. */
  refused(reason: string, code: string): string;
}

export function serverLabelsOf(
  locale: string | undefined,
  own: Partial<ServerLabels>,
): ServerLabels {
  return { ...{ en, 'pt-BR': ptBR }[nearestLocale(locale)], ...own };
}
