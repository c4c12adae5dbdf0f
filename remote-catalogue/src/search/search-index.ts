import { spellingsOf } from '@porchlight/shared/language';
import type { Summary } from '../product/release-data';
import { termsOf, type Term, type WordTest } from './terms';

export interface Entry<Product> {
  product: Product;
  /** Its code in each spelling, without signs. */
  codes: string[];
  look: string;
  /** Places in the index's `terms`. */
  terms: number[];
}

export interface Index<Product> {
  entries: Entry<Product>[];
  /** Each once: thousands of models have few words between them. */
  terms: Term[];
}

export type EntryTest = (entry: Entry<Summary>) => boolean;

export const withoutSigns = (spelling: string): string => spelling.replace(/[^\p{L}\p{M}\d]/gu, '');

/** In print, a code's 1 and 0 pass for letters. */
export const byLook = (code: string): string => code.replace(/[il]/g, '1').replaceAll('o', '0');

const indexes = new WeakMap<Summary[], Index<Summary>>();

function memoised<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

/** Made once for each range. Call it early, to spare the first key press. */
export function indexOf<T extends Summary>(products: T[]): Index<T> {
  const known = indexes.get(products);
  if (known) return known as Index<T>;
  const terms: Term[] = [];
  const placeOf = memoised((key) => {
    const [count = '', word = ''] = key.split(' ');
    return terms.push({ count, word }) - 1;
  });
  const placesOf = (spellings: string[]): number[] =>
    termsOf(spellings.join(', ')).map(({ count, word }) => placeOf(`${count} ${word}`));
  const placesIn = memoised((text) => placesOf(spellingsOf(text)));
  const entries = products.map((product) => {
    const { code, name, subtitle, categoryTitle } = product;
    const spellings = spellingsOf(code);
    return {
      product,
      codes: spellings.map(withoutSigns),
      look: byLook(withoutSigns(spellings[0])),
      terms: placesOf(spellings).concat(...[name, subtitle, categoryTitle].map(placesIn)),
    };
  });
  indexes.set(products, { entries, terms });
  return { entries, terms };
}

/** Tells whether a model has this term. Undefined if none has. */
export function holderOf(
  { terms }: Index<Summary>,
  { count, word }: Term,
  isSame: WordTest,
): EntryTest | undefined {
  const fits = terms.map((term) => (!count || term.count === count) && isSame(term.word, word));
  return fits.includes(true) ? (entry) => entry.terms.some((place) => fits[place]) : undefined;
}
