/**
 * The same entries, with a key that differs from a known one only in letter case spelt as that one.
 * Two keys that would become one stay as they are, so that the reader names the stranger.
 */
export function withKnownKeys(
  entries: Record<string, unknown>,
  known: string[],
): Record<string, unknown> {
  const keys = Object.keys(entries);
  const spelt = (key: string): string => {
    const isAlike = (other: string): boolean => other.toLowerCase() === key.toLowerCase();
    if (known.includes(key) || keys.filter(isAlike).length > 1) return key;
    return known.find(isAlike) ?? key;
  };
  return Object.fromEntries(keys.map((key) => [spelt(key), entries[key]]));
}
