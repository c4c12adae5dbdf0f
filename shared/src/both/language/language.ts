/** A part's texts in one language, complete. */
export interface Language {
  version: 1;
  tag: string;
  direction: 'ltr' | 'rtl';
  messages: Record<string, string>;
}

export const PLACEHOLDER = /\{([^{}]*)\}/g;

/** Fills placeholders in one pass, so that a value which looks like one stays as it is. */
function fillIn(message: string, values: Record<string, string | number>): string {
  return message.replace(PLACEHOLDER, (whole, name: string) => String(values[name] ?? whole));
}

/** A table's keys. `models.one` and `models.other` are the forms of one key, `models`. */
export type KeyOf<Table> = keyof Table extends infer Key
  ? Key extends `${infer Counted}.${Intl.LDMLPluralRule}`
    ? Counted
    : Key
  : never;

export type Words<Key> = (key: Key, values?: Record<string, string | number>) => string;

/** Says a key's text. `brand` and `names` fill every text, and a `count` chooses the plural form. */
export function wordsOf(
  { tag, messages }: Pick<Language, 'tag' | 'messages'>,
  brand: string,
  names?: Record<string, string>,
): Words<string> {
  let plurals: Intl.PluralRules | undefined;
  return (key, values) => {
    const form = (): string =>
      (plurals ??= new Intl.PluralRules(tag)).select(Number(values?.count));
    const message = messages[key] ?? messages[`${key}.${form()}`] ?? messages[`${key}.other`];
    return fillIn(message ?? key, { brand, ...names, ...values });
  };
}
