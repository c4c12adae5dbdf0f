import { useHydrated } from '@porchlight/shared/ui';
import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';
import { isEdited } from '../components/use-query';
import { needsIn } from '../search/finder';
import { FINDER_ID } from './Finder';

/** An address that arrives with needs in it is about the finder, unless it has a place in the page. */
export function useOpenAtFinder(): void {
  const hydrated = useHydrated();
  const location = useLocation();
  const arrive = useEffectEvent(() => {
    const hasNeeds = Object.keys(needsIn(new URLSearchParams(location.search))).length > 0;
    if (!hasNeeds || location.hash || isEdited(location) || scrollY > 0) return;
    document.getElementById(FINDER_ID)?.scrollIntoView({ behavior: 'instant' });
  });
  useEffect(() => {
    if (hydrated) arrive();
  }, [hydrated]);
}
