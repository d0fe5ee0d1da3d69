import type { ReactElement } from 'react';
import { Select } from '../../shell/controls.js';
import { useLocale } from '../../shell/text.js';
import { useHangmanText } from '../locales/en.js';
import { Ask } from './Ask.js';
import { browserLanguage, namedLanguages } from './languages.js';

export interface LanguageChoice {
  language: string;
  onLanguage(language: string): void;
}

export function LanguageSelect({ language, onLanguage }: LanguageChoice): ReactElement {
  const { review: text } = useHangmanText();
  const names = namedLanguages(useLocale(), text.otherLanguage);
  return (
    <Select
      label={text.language}
      value={language}
      choices={[...names.keys()]}
      nameOf={(tag) => names.get(tag) ?? tag}
      onChange={onLanguage}
    />
  );
}

/** For words with letters beyond A to Z, since the language decides which of those have keys. */
export function LanguageQuestion(props: {
  onAnswer(language: string): void;
  onBack(): void;
}): ReactElement {
  const { review, ask } = useHangmanText();
  const names = namedLanguages(useLocale(), review.otherLanguage);
  const tags = [...new Set([browserLanguage(), ...names.keys()])];
  const options = tags.map((value) => ({ value, name: names.get(value) ?? value }));
  return <Ask question={ask.language} {...{ options }} {...props} />;
}
