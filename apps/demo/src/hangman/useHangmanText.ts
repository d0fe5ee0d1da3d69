import { useTextOf } from '../text/useText.js';
import { en, type HangmanText } from './en.js';
import { ptBR } from './ptBR.js';

/** What an unsigned match is called, in every language. */
export const ANONYMOUS_NAMES = [en.table.anonymous, ptBR.table.anonymous];

export function useHangmanText(): HangmanText {
  return useTextOf({ en, 'pt-BR': ptBR });
}
