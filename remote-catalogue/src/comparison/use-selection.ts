import { recall, remember, useHydrated, useRemembered } from '@porchlight/shared/ui';
import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';
import type { ChangeQuery } from '../components/use-query';
import { codesIn } from '../product/addresses';

/** The selection that the tab showed last. */
const LATEST = 'compared.v1';

interface Selection {
  /** As the address gave them, so the range may not have them all. */
  codes: string[];
  choose(codes: string[]): void;
}

/**
 * Each history entry keeps its own selection of models. A new entry whose address names none starts
 * with the one that the tab showed last.
 */
export function useSelection(
  parameter: 'compare' | 'models',
  [query, changeQuery]: [URLSearchParams, ChangeQuery],
): Selection {
  const ofEntry = `${LATEST}.${useLocation().key}`;
  const hydrated = useHydrated();
  const own = hydrated ? recall<string>(ofEntry) : undefined;
  const latest = useRemembered<string>(LATEST);
  const inAddress = query.get(parameter);
  const codes = inAddress ?? own ?? latest ?? '';

  function note(selection: string): void {
    remember(ofEntry, selection);
    remember(LATEST, selection);
  }

  const catchUp = useEffectEvent(() => {
    note(codes);
    // A comparison's address can be shared. The list's stays plain until something is ticked there.
    if (parameter === 'models' && codes && inAddress === null) changeQuery({ models: codes });
  });
  useEffect(() => {
    if (hydrated) catchUp();
  }, [hydrated, codes, ofEntry, latest]);

  return {
    codes: codesIn(codes),
    choose(chosen) {
      changeQuery({ [parameter]: chosen.join() });
      note(chosen.join());
    },
  };
}
