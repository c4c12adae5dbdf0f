// What a visitor has entered, kept until the tab closes. Never put a password here.
import { useMemo, useSyncExternalStore } from 'react';

/** Some in-app browsers throw on any use of storage. A value then lasts as long as the page. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

function read(key: string): string | null {
  try {
    return unstored.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function parse<Value>(json: string | null): Value | undefined {
  try {
    return (JSON.parse(json ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Back may revive a page after a later one has changed the value.
  addEventListener('pageshow', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('pageshow', listener);
  };
}

export function recall<Value>(key: string): Value | undefined {
  return parse(read(key));
}

export function remember(key: string, value: unknown): void {
  const json = JSON.stringify(value ?? null);
  try {
    sessionStorage.setItem(key, json);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
  for (const listener of listeners) listener();
}

/** Follows what was remembered under `key`. It is undefined in a snapshot. */
export function useRemembered<Value>(key: string): Value | undefined {
  const json = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  return useMemo(() => parse<Value>(json), [json]);
}
