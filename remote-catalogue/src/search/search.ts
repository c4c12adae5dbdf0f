import { spellingsOf } from '@porchlight/shared/language';
import { distance } from 'fastest-levenshtein';
import type { Summary } from '../product/release-data';
import {
  byLook,
  holderOf,
  indexOf,
  withoutSigns,
  type EntryTest,
  type Index,
} from './search-index';
import {
  halvesOf,
  hasPart,
  hasPartWithTypo,
  isTypoOf,
  startsWithTypo,
  startsWithWord,
  termsOf,
  type Term,
  type WordTest,
} from './terms';

const LONGEST_QUERY = 80;

/** "rauchmelder" is held by a Rauchwarnmelder, and "funksteckdose" by a Funk-Steckdose. */
function holderOfHalves(index: Index<Summary>, term: Term): EntryTest {
  const pairs = halvesOf(term).flatMap(([head, tail]): EntryTest[] => {
    const holdsHead = holderOf(index, head, hasPart);
    const holdsTail = holdsHead && holderOf(index, tail, hasPart);
    return holdsTail ? [(entry) => holdsHead(entry) && holdsTail(entry)] : [];
  });
  return (entry) => pairs.some((holds) => holds(entry));
}

/** Ways to look for one spelling of the query, from the strictest to the most forgiving. */
function attemptsAt<T extends Summary>(
  index: Index<T>,
  query: string,
  spelling: string,
): (() => T[])[] {
  const typed = withoutSigns(spelling);
  const typedLook = byLook(typed);
  const terms = termsOf(spelling);
  const where = (test: EntryTest): T[] => index.entries.filter(test).map(({ product }) => product);
  const byCode = (test: (code: string) => boolean): T[] => where(({ codes }) => codes.some(test));
  const byTerms = (holder: (term: Term) => EntryTest | undefined): T[] => {
    const holders = terms.map(holder);
    return where((entry) => terms.length > 0 && holders.every((holds) => holds?.(entry)));
  };
  const byWords = (isSame: WordTest): T[] => byTerms((term) => holderOf(index, term, isSame));
  // KP-1 and KP-1+ are the same without their signs.
  const apart = ({ code }: T): number => distance(code.toLowerCase(), query.trim().toLowerCase());
  const exact = byCode((code) => code === typed).sort((one, other) => apart(one) - apart(other));
  return [
    () => [
      ...exact,
      ...byCode((code) => code.startsWith(typed)),
      ...(exact.length > 0 ? [] : [...byWords(startsWithWord), ...byWords(hasPart)]),
    ],
    () => byCode((code) => code.includes(typed)),
    () => where(({ look }) => look === typedLook),
    () => [...byCode((code) => isTypoOf(typed, code)), ...byWords(hasPartWithTypo)],
    () => byCode((code) => startsWithTypo(code, typed)),
    () => byTerms((term) => holderOf(index, term, hasPart) ?? holderOfHalves(index, term)),
  ];
}

/** Best first. It forgives a typo only when nothing matches as typed. */
export function search<T extends Summary>(products: T[], wholeQuery: string): T[] {
  const query = wholeQuery.slice(0, LONGEST_QUERY);
  // "Tür" is sought as "tuer" before "tur", which is also in "Temperatur".
  const [first = [], second = []] = spellingsOf(query)
    .filter(withoutSigns)
    .reverse()
    .map((spelling) => attemptsAt(indexOf(products), query, spelling));
  for (const attempt of first.flatMap((each, place) => [each, second[place]])) {
    const found = attempt?.() ?? [];
    if (found.length > 0) return [...new Set(found)];
  }
  return [];
}

/** What a search finds, then the codes that are spelt most like it, then what has most of its words. */
export function nearModels<T extends Summary>(products: T[], code: string, most: number): T[] {
  const index = indexOf(products);
  const [spelling] = spellingsOf(code.slice(0, LONGEST_QUERY));
  const typed = byLook(withoutSigns(spelling));
  const alike = index.entries
    .map(({ product, look }) => ({ product, apart: distance(typed, look) }))
    .filter(({ apart }) => apart <= typed.length / 2)
    .sort((a, b) => a.apart - b.apart)
    .map(({ product }) => product);
  const words = termsOf(spelling).filter(({ word }) => word.length > 2);
  // A word counts once by itself, and again with its number.
  const holders = words
    .flatMap((term) => [term, { ...term, count: '' }])
    .flatMap((term) => holderOf(index, term, hasPart) ?? []);
  const related = index.entries
    .map((entry) => ({
      product: entry.product,
      shared: holders.filter((holds) => holds(entry)).length,
    }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .map(({ product }) => product);
  return [...new Set([...search(products, code), ...alike, ...related])].slice(0, most);
}
