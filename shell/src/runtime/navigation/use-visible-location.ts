import { useMemo, useSyncExternalStore } from 'react';
import type { Location } from 'react-router-dom';

const subscribe = (): (() => void) => () => undefined;

/**
 * A snapshot knows only its path, so the render that hydrates it must know no more. An address that
 * has no more than its path is left as it is, which saves rendering every link a second time.
 */
export function useVisibleLocation(location: Location): Partial<Location> {
  const inSnapshot = useMemo(() => {
    const { pathname, search, hash, state } = location;
    return search || hash || state ? { pathname } : location;
  }, [location]);
  return useSyncExternalStore<Partial<Location>>(
    subscribe,
    () => location,
    () => inSnapshot,
  );
}
