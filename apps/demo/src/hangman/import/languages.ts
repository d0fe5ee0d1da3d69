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

/** The tag of a language that is not named. Its keys are A to Z, or the alphabet of its script. */
export const OTHER_LANGUAGE = 'und';

const LANGUAGES = Object.values(LANGUAGES_BY_CODE_PAGE).flat();

/** By their names in `locale`, with any other language last. */
export function namedLanguages(locale: string, other: string): Map<string, string> {
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  const named = LANGUAGES.map((tag): [string, string] => [tag, names.of(tag) ?? tag]);
  named.sort((a, b) => a[1].localeCompare(b[1], locale));
  return new Map([...named, [OTHER_LANGUAGE, other]]);
}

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
    .map((tag) => tag.split('-')[0] ?? '')
    .find((each) => LANGUAGES.includes(each)) ?? 'en';
