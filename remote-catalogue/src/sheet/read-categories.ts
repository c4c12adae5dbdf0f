import {
  STOCK_CATEGORIES,
  stockCategory,
  type Category,
  type StockCategory,
} from '../product/categories';
import { capitalised, type CatalogueWords } from '../product/wording';
import { anchorOf, isNearName, isSameName, stockNamed } from './category-names';
import type { Column } from './headings';
import type { RowReader } from './row-reader';

const LONGEST_NAME = 60;
const MOST_CATEGORIES = 200;

/** The rows of one category, and the ways in which they spell it. */
interface Family {
  names: string[];
  readers: RowReader[];
}

function readName(reader: RowReader, column: Column, text?: string): string | undefined {
  if (!text || text.length <= LONGEST_NAME) return text;
  return reader.refuse(column, `it has more than ${LONGEST_NAME} characters, which is the limit`);
}

function gather(readers: RowReader[], language: string): Family[] {
  const families: Family[] = [];
  const byName = new Map<string, Family>();
  for (const reader of readers) {
    const name = readName(reader, 'category', reader.required('category'));
    if (!name) continue;
    const stock = stockNamed(name);
    const isAlike = (other: string): boolean =>
      isSameName(name, other, language) || anchorOf(name) === anchorOf(other);
    let family =
      byName.get(name) ??
      (stock && families.find(({ names }) => names.map(stockNamed).includes(stock))) ??
      families.find(({ names }) => names.some(isAlike));
    if (!family && families.length >= MOST_CATEGORIES) {
      reader.refuse('category', `a sheet has at most ${MOST_CATEGORIES} categories`);
      continue;
    }
    if (!family) {
      const near = families.flatMap(({ names }) => names).find((other) => isNearName(name, other));
      if (near) reader.warn('category', `"${name}" is a category of its own, beside "${near}"`);
      families.push((family = { names: [], readers: [] }));
    }
    if (!byName.has(name)) family.names.push(name);
    byName.set(name, family);
    family.readers.push(reader);
  }
  return families;
}

/** Any one row may say it for the whole category. */
function said({ readers }: Family, column: Column): [RowReader, string] | [] {
  const [first, ...others] = readers.filter((reader) => reader.text(column));
  const text = first?.text(column);
  if (!first || !text) return [];
  others
    .find((reader) => reader.text(column) !== text)
    ?.warn(column, `row ${first.row.number} says otherwise for this category, and is used`);
  return [first, text];
}

/** The plural, and in mixed case if a row has it so. The order of the rows then moves no anchor. */
function bestName({ names }: Family): string {
  const isMixed = (name: string): number => Number(/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name));
  return [...names].sort((a, b) => b.length - a.length || isMixed(b) - isMixed(a))[0] ?? '';
}

function orderOf(family: Family): number {
  const [reader, text] = said(family, 'categoryOrder');
  const order = Number(text?.replace(',', '.'));
  if (Number.isFinite(order)) return order;
  reader?.warn('categoryOrder', `"${text}" is not a number, and is left out`);
  return Number.MAX_SAFE_INTEGER;
}

/** The maker's own line. Ours is only for a category that says yes to it. */
function blurbOf(
  family: Family,
  stock: StockCategory | undefined,
  words: CatalogueWords,
): string | undefined {
  const [reader, text] = said(family, 'categoryBlurb');
  const isWanted = reader?.answer('categoryBlurb');
  if (!reader || isWanted === undefined) return text;
  if (!isWanted) return undefined;
  if (stock) return words(`category.${stock}.blurb`);
  return reader.warn('categoryBlurb', 'this category has no built-in blurb; write your own');
}

function describe(family: Family, words: CatalogueWords): Category {
  const name = bestName(family);
  const stock = family.names.map(stockNamed).find(Boolean);
  const [reader, text] = said(family, 'categoryTitle');
  const title = reader && readName(reader, 'categoryTitle', text);
  // An anchor such as `touch` is no heading. Any other spelling is the maker's own word.
  const isAnchor = stock && family.names.includes(stock);
  return {
    id: stock ?? anchorOf(name),
    title: title ?? (isAnchor ? words(`category.${stock}.title`) : capitalised(name)),
    blurb: blurbOf(family, stock, words),
  };
}

/** Each category with its rows: those with an order, then the stock ones, then as the sheet has them. */
export function readCategories(
  readers: RowReader[],
  { language, words }: { language: string; words: CatalogueWords },
): { category: Category; readers: RowReader[] }[] {
  const usualPlace = ({ id }: Category): number => {
    const stock = stockCategory(id);
    return stock ? STOCK_CATEGORIES.indexOf(stock) : STOCK_CATEGORIES.length;
  };
  return gather(readers, language)
    .map((family) => ({ ...family, category: describe(family, words), order: orderOf(family) }))
    .sort((a, b) => a.order - b.order || usualPlace(a.category) - usualPlace(b.category));
}
