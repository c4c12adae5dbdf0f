export const DEFAULT_LANGUAGE = 'en';

function userLocale(search: string): string {
  return new URLSearchParams(search).get('user_locale') ?? '';
}

/** The query that carries the assistant's choice of language on to the next screen. */
export function localeQuery(search: string): string {
  const locale = userLocale(search);
  return locale ? `?user_locale=${encodeURIComponent(locale)}` : '';
}

/** A tag and then its wider forms: `zh-Hant-TW`, `zh-Hant`, `zh`. */
export function widerForms(tag: string): string[] {
  const subtags = tag.split(/[-_]/);
  return subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join('-'));
}

function nearestTo(wanted: string, available: readonly string[]): string | undefined {
  const forms = widerForms(wanted.trim().toLowerCase());
  const same = forms.flatMap((form) => available.filter((tag) => tag.toLowerCase() === form));
  // Someone who reads pt-PT is better served by pt-BR than by English.
  return same[0] ?? available.find((tag) => widerForms(tag).at(-1) === forms.at(-1));
}

/** The assistant's `user_locale` comes first, then the browser's languages, then English. */
export function chooseLanguage(
  { search, languages }: { search: string; languages: readonly string[] },
  available: readonly string[],
): string {
  const matches = [userLocale(search), ...languages].map((tag) => nearestTo(tag, available));
  return matches.find(Boolean) ?? DEFAULT_LANGUAGE;
}
