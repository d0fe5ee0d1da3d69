/** The languages that a list can be in, under the code page in which Windows saves each. */
const LANGUAGES_BY_CODE_PAGE: Readonly<Record<string, readonly string[]>> = {
  'windows-1252': ['en', 'pt', 'es', 'fr', 'de', 'it', 'nl', 'sv', 'fi', 'da', 'nb'],
  'windows-1250': ['pl'],
  'windows-1251': ['ru', 'uk'],
  'windows-1253': ['el'],
  'windows-1254': ['tr', 'az'],
  'windows-1255': ['he'],
  'windows-1256': ['ar'],
};

export const LANGUAGES = Object.values(LANGUAGES_BY_CODE_PAGE).flat();

export const codePageOf = (language: string): string =>
  Object.keys(LANGUAGES_BY_CODE_PAGE).find((page) =>
    LANGUAGES_BY_CODE_PAGE[page]?.includes(language),
  ) ?? 'windows-1252';

/** Someone who picks the Turkish code page has a Turkish list, unless their language uses it too. */
export function languageFor(encoding: string, language: string): string {
  const languages = LANGUAGES_BY_CODE_PAGE[encoding] ?? [language];
  return languages.includes(language) ? language : (languages[0] ?? language);
}

export const browserLanguage = (): string =>
  navigator.languages
    .map((tag) => new Intl.Locale(tag).language)
    .find((each) => LANGUAGES.includes(each)) ?? 'en';
