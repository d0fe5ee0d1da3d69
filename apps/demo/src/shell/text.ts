// Each folder has its English in `locales/en.ts`, and one more file for each other language.
// `translations/<locale>.ts` gathers a language's files, so that it loads in one request.
import type { Locale } from '@minado/react';
import { create } from 'zustand';

/** Each language that the site speaks, by its own name. */
export const LANGUAGES: Readonly<Record<Locale, string>> = { en: 'English', 'pt-BR': 'Português' };
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

const TRANSLATIONS = import.meta.glob<Record<string, unknown>>('./translations/*.ts', {
  import: 'texts',
});

const useLanguage = create<{ locale: Locale; texts: Record<string, unknown> }>(() => ({
  locale: 'en',
  texts: {},
}));

/** The first of the browser's languages that the site speaks. */
function browserLocale(): Locale {
  const languageOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const spoken = navigator.languages.flatMap((tag) =>
    LOCALES.filter((locale) => languageOf(locale) === languageOf(tag)),
  );
  return spoken[0] ?? 'en';
}

let wanted: Locale = 'en';

/** Loads a language and then switches to it. If it cannot be loaded, the site stays as it is. */
export async function speak(chosen: Locale | null): Promise<void> {
  const locale = chosen ?? browserLocale();
  wanted = locale;
  if (locale === useLanguage.getState().locale) return;
  const load = TRANSLATIONS[`./translations/${locale}.ts`];
  const texts = load ? await load().catch(console.error) : {};
  if (texts && locale === wanted) useLanguage.setState({ locale, texts });
}

export function useLocale(): Locale {
  return useLanguage((language) => language.locale);
}

/** Makes the hook that gives a folder's text in the player's language. */
export function textHook<Text>(folder: string, english: Text): () => Text {
  return () =>
    useLanguage(
      ({ locale, texts }) =>
        (texts[`/src/${folder}/locales/${locale}.ts`] as Text | undefined) ?? english,
    );
}
