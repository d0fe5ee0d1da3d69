import type { Locale } from '@minado/react';
import { useSettings } from '../stores/settings.js';
import { en, type Text } from './en.js';
import { ptBR } from './ptBR.js';

/** The first of the browser's languages that the site speaks. */
function browserLocale(): Locale {
  const spoken = navigator.languages.find((language) => /^(en|pt)\b/i.test(language));
  return spoken?.toLowerCase().startsWith('pt') ? 'pt-BR' : 'en';
}

export function useLocale(): Locale {
  return useSettings((settings) => settings.locale) ?? browserLocale();
}

/** Picks from a page's own texts, which load with the page. */
export function useTextOf<T>(texts: Readonly<Record<Locale, T>>): T {
  return texts[useLocale()];
}

/** The texts of the desktop and of Minesweeper. */
export function useText(): Text {
  return useTextOf({ en, 'pt-BR': ptBR });
}
