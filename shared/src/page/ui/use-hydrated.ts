import { useSyncExternalStore } from 'react';

const subscribe = (): (() => void) => () => undefined;

/** False in the snapshot and in the render that hydrates it; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
