// What a visitor has entered, kept until the tab closes. Never put a password here.

/** Some in-app browsers throw on any use of storage. A value then lasts as long as the page. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

export function read(key: string): string | null {
  try {
    return unstored.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function parse<Value>(json: string | null): Value | undefined {
  try {
    return (JSON.parse(json ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function subscribe(listener: () => void): () => void {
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
