import type { ReactElement } from 'react';
import { Select } from '../../shell/controls.js';
import { useLocale } from '../../shell/text.js';
import { useHangmanText } from '../locales/en.js';
import { LANGUAGES } from './languages.js';

export interface LanguageChoice {
  language: string;
  onLanguage(language: string): void;
}

export function LanguageSelect({ language, onLanguage }: LanguageChoice): ReactElement {
  const locale = useLocale();
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  const nameOf = (tag: string): string => names.of(tag) ?? tag;
  return (
    <Select
      label={useHangmanText().review.language}
      value={language}
      choices={LANGUAGES.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), locale))}
      nameOf={nameOf}
      onChange={onLanguage}
    />
  );
}
