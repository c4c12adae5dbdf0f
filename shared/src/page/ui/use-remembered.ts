import { useMemo, useSyncExternalStore } from 'react';
import { parse, read, subscribe } from './tab-storage';

/** Follows what was remembered under `key`. It is undefined in a snapshot. */
export function useRemembered<Value>(key: string): Value | undefined {
  const json = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  return useMemo(() => parse<Value>(json), [json]);
}
