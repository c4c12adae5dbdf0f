import { distance } from 'fastest-levenshtein';
import { CATEGORIES } from '../product/categories';
import type { Summary } from '../product/release-data';

/** A word with the number before it, so that "4 switches" does not find "4 modules, 2 switches". */
interface Term {
  count: string;
  word: string;
}

const LONGEST_QUERY = 80;
const SHORTEST_WITH_TYPO = 4;
const FILLERS = ['and', 'with', 'the', 'for'];

const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

const compact = (text: string): string => fold(text).replace(/[^\p{L}\p{M}\d]/gu, '');

function termsOf(text: string): Term[] {
  return [...fold(text).matchAll(/(?:(\d+)[\s\p{Pd}]*)?([\p{L}\p{M}]+)|(\d+)/gu)]
    .map(([, count, word = '', alone]) => ({ count: count ?? alone ?? '', word }))
    .filter(({ word }) => !FILLERS.includes(word));
}

/** One letter wrong, missing or added, or two neighbours swapped. */
function isTypoOf(typed: string, meant: string): boolean {
  if (typed.length < SHORTEST_WITH_TYPO) return false;
  const at = typed.split('').findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === meant || distance(typed, meant) <= 1;
}

const startsWithTypo = (text: string, typed: string): boolean =>
  isTypoOf(typed, text) || isTypoOf(typed, text.slice(0, typed.length));

const startsWithWord = (text: string, typed: string): boolean =>
  text.startsWith(typed) || (text.length > 2 && typed.replace(/e?s$/, '') === text);

function hasTerms(product: Summary, wanted: Term[], isSame: typeof startsWithWord): boolean {
  const { code, name, subtitle, category } = product;
  const terms = termsOf([code, name, subtitle, CATEGORIES[category].title].join(', '));
  return wanted.every(({ count, word }) =>
    terms.some((term) => (!count || term.count === count) && isSame(term.word, word)),
  );
}

/** Best first. It forgives a typo only when nothing matches as typed. */
export function search<T extends Summary>(products: T[], query: string): T[] {
  const typed = compact(query.slice(0, LONGEST_QUERY));
  const terms = termsOf(query.slice(0, LONGEST_QUERY));
  if (!typed) return [];

  const byCode = (test: (code: string) => boolean): T[] =>
    products.filter(({ code }) => test(compact(code)));
  const byWords = (isSame: typeof startsWithWord): T[] =>
    products.filter((product) => terms.length > 0 && hasTerms(product, terms, isSame));
  const attempts = [
    () => [
      ...byCode((code) => code === typed),
      ...byCode((code) => code.startsWith(typed)),
      ...byWords(startsWithWord),
    ],
    () => byCode((code) => code.includes(typed)),
    () => [
      ...byCode((code) => isTypoOf(typed, code)),
      ...byWords((text, word) => startsWithWord(text, word) || startsWithTypo(text, word)),
    ],
    () => byCode((code) => startsWithTypo(code, typed)),
  ];
  for (const attempt of attempts) {
    const found = attempt();
    if (found.length > 0) return [...new Set(found)];
  }
  return [];
}

/** What a search finds, and then the codes that are spelt most like it. */
export function nearModels<T extends Summary>(products: T[], code: string, most: number): T[] {
  const typed = compact(code.slice(0, LONGEST_QUERY));
  const alike = products
    .map((product) => ({ product, apart: distance(typed, compact(product.code)) }))
    .filter(({ apart }) => apart <= typed.length / 2)
    .sort((a, b) => a.apart - b.apart)
    .map(({ product }) => product);
  return [...new Set([...search(products, code), ...alike])].slice(0, most);
}
