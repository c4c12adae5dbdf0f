import type { Progress } from '@porchlight/shared/ui';
import { useData, type DataSource } from '../components/use-data';
import { CODE_PATTERN, keyOf, MOST_COMPARED, pickProducts } from '../product/addresses';
import { DATA_FILES, type Comparable, type ProductData } from '../product/release-data';
import { comparableOf } from '../product/summary';

/** An address may name any number, and some may have left the range. */
const MOST_FETCHED = 3 * MOST_COMPARED;

interface Compared {
  chosen: Comparable[];
  /** The codes of those, and of any that are still on their way. */
  kept: string[];
  /** Codes that were asked for, and that the range does not have. */
  unknown: string[];
  progress: Progress;
}

const fileOf = (code: string): string => DATA_FILES.product(keyOf(code));

export function filesOf(codes: string[]): string[] {
  return codes
    .filter((code) => CODE_PATTERN.test(keyOf(code)))
    .slice(0, MOST_FETCHED)
    .map(fileOf);
}

/** `whole` is the range, if the page has all of it. */
export function useCompared(
  source: DataSource,
  whole: Comparable[] | undefined,
  codes: string[],
): Compared {
  const files = whole ? [] : filesOf(codes);
  const [arrived, progress] = useData(source, files);
  const fetched = files.flatMap((file) => (arrived.get(file) as ProductData | undefined) ?? []);
  const products = whole ?? fetched.map(comparableOf);
  const isAwaited = (code: string): boolean =>
    files.includes(fileOf(code)) && !arrived.has(fileOf(code));
  const named = (code: string): string | undefined =>
    isAwaited(code) ? code : pickProducts([code], products)[0]?.code;
  const kept = codes.flatMap((code) => named(code) ?? []).slice(0, MOST_COMPARED);
  const unknown = (whole ? codes : codes.slice(0, MOST_FETCHED)).filter((code) => !named(code));
  return { chosen: pickProducts(kept, products), kept, unknown, progress };
}
