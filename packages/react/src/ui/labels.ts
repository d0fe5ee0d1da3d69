import { defined, invalidProp, lookUp } from './checks.js';

/** The languages that the components ship with. */
export type Locale = 'en' | 'pt-BR';

const LOCALES: readonly Locale[] = ['en', 'pt-BR'];

/** The props that set what a part says. */
export interface LabelPropsOf<Labels> {
  /**
   * Any language tag, such as `en-US`, `pt` or `es-MX`. The labels come from the nearest language
   * that Minado has, which is Brazilian Portuguese or else English. Default: `en`.
   */
  locale?: Locale | (string & {}) | undefined;
  /** Replaces any of the locale's labels. */
  labels?: Partial<Labels> | undefined;
}

function languageOf(tag: string): string {
  try {
    if (typeof tag === 'string') return new Intl.Locale(tag).language;
  } catch {
    // The error below names the prop.
  }
  throw invalidProp('locale', 'a language tag such as "en" or "pt-BR"', tag);
}

function shippedLocale(tag: string): Locale | undefined {
  return (
    LOCALES.find((locale) => locale === tag) ??
    LOCALES.find((locale) => languageOf(locale) === languageOf(tag))
  );
}

export const nearestLocale = (tag = 'en'): Locale => shippedLocale(tag) ?? 'en';

/** The language that a part's text is in. One that Minado lacks is spoken only through `labels`. */
export function langOf({ locale = 'en', labels }: LabelPropsOf<object>): string {
  return shippedLocale(locale) ?? (labels ? locale : 'en');
}

export function pickLabels<Labels extends object>(
  table: Readonly<Record<Locale, Labels>>,
  { locale, labels }: LabelPropsOf<Labels>,
): Labels {
  const standard = table[nearestLocale(locale)];
  if (!labels) return standard;
  const replaced = defined(labels);
  for (const [name, label] of Object.entries(replaced)) {
    const type = typeof lookUp('A key of labels', standard as Record<string, unknown>, name);
    if (typeof label !== type)
      throw invalidProp(`labels.${name}`, `${type === 'object' ? 'an' : 'a'} ${type}`, label);
  }
  return { ...standard, ...replaced };
}
