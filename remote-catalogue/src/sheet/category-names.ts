import { squashed } from '@porchlight/shared/files';
import { distance } from 'fastest-levenshtein';
import { STOCK_CATEGORIES, type StockCategory } from '../product/categories';

/** Beside its anchor. Sheets have relied on these from the start. */
const STOCK_SPELLINGS: Record<StockCategory, string[]> = {
  retrofits: ['retrofit module'],
  touch: ['touch panel'],
  switches: ['switche'],
  sensors: [],
  remotes: [],
  curtains: ['curtain motor'],
};

/** Ids that the list's page already has. */
const TAKEN_IDS = ['main', 'root', 'boot', 'finder', 'finder-title', 'product-search'];

const plain = (name: string): string => name.toLowerCase().replace(/[\s-]+/g, '-');
const withoutUmlauts = (name: string): string =>
  name.normalize('NFD').replaceAll('\u0308', '').normalize('NFC');

function isPluralOf(many: string, one: string, language: string): boolean {
  if ([`${one}s`, `${one}es`, one.replace(/y$/, 'ies')].includes(many)) return true;
  // In English these endings make other words: a heater is no heat.
  const endings = /^de\b/.test(language) ? ['', 'e', 'n', 'en', 'er'] : [];
  return endings.some((ending) => withoutUmlauts(many) === withoutUmlauts(one) + ending);
}

/** True if they differ only in case, in dashes or by a plural. */
export function isSameName(one: string, other: string, language: string): boolean {
  const [a, b] = [plain(one), plain(other)];
  return a === b || isPluralOf(a, b, language) || isPluralOf(b, a, language);
}

export function isNearName(one: string, other: string): boolean {
  const [a, b] = [squashed(one), squashed(other)];
  // Numbers tell series apart on purpose.
  if (a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return false;
  const shorter = Math.min(a.length, b.length);
  const isSwap = [...a].sort().join() === [...b].sort().join();
  const allowed = isSwap || shorter > 7 ? 2 : Number(shorter > 3);
  return distance(a, b) <= allowed;
}

export function stockNamed(name: string): StockCategory | undefined {
  return STOCK_CATEGORIES.find((id) =>
    [id, ...STOCK_SPELLINGS[id]].some((known) => isSameName(squashed(known), squashed(name), 'en')),
  );
}

/** In lower case, with dashes for spaces and for the signs that an address cannot hold as they are. */
export function anchorOf(name: string): string {
  const anchor = name.toLowerCase().replace(/\s+|[\\%#]|\/(?=[/.]|$)|(?<=\.html)\//g, '-');
  return TAKEN_IDS.includes(anchor) ? `${anchor}-range` : anchor;
}
