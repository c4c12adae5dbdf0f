import type { Progress } from '@porchlight/shared/ui';
import { useEffect, useMemo, useState } from 'react';
import { useData, type DataSource } from '../components/use-data';
import type { ChangeQuery } from '../components/use-query';
import { DATA_FILES, type Summary } from '../product/release-data';
import { needsIn } from './finder';
import { nearModels, search } from './search';
import { indexOf } from './search-index';

const SUGGESTIONS = 4;

export interface Search {
  text: string;
  /** The whole range, once it has arrived. */
  models?: Summary[];
  progress: Progress;
  /** `near` has suggestions, for a search that finds nothing. */
  results?: { found: Summary[]; near: Summary[] };
  /** Fetches the range, since the visitor is about to need it. */
  prepare(): void;
  change(text: string): void;
}

export function asksForModels(query: URLSearchParams): boolean {
  return Boolean(query.get('q')?.trim()) || Object.keys(needsIn(query)).length > 0;
}

/** The search that the address holds. `whole` is the range, if the page has all of it. */
export function useSearch(
  source: DataSource,
  whole: Summary[] | undefined,
  [query, changeQuery]: [URLSearchParams, ChangeQuery],
): Search {
  const [isExpected, setExpected] = useState(false);
  const isWanted = !whole && (isExpected || asksForModels(query));
  const [arrived, progress] = useData(source, isWanted ? [DATA_FILES.models] : []);
  const fetched = arrived.get(DATA_FILES.models) as Summary[] | undefined;
  useEffect(() => void (fetched && indexOf(fetched)), [fetched]);

  const models = whole ?? fetched;
  const text = query.get('q') ?? '';
  const results = useMemo(() => {
    if (!models || !text.trim()) return undefined;
    const found = search(models, text);
    return { found, near: found.length > 0 ? [] : nearModels(models, text, SUGGESTIONS) };
  }, [models, text]);

  return {
    text,
    models,
    progress,
    results,
    prepare: () => setExpected(true),
    change(q) {
      progress.retry();
      changeQuery({ q, page: '' });
    },
  };
}
