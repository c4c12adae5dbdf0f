const STORAGE_KEY = 'rollout.lots.v1';
const KEPT = 4;

/**
 * This browser's number from 0 to 99 for one rollout. It gets the release once the share is above it.
 * Without storage there is none, since a reload would draw another.
 */
export function lotFor(release: string): number | undefined {
  try {
    const lots = new Map<string, number>(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'));
    if (!lots.has(release)) {
      lots.set(release, Math.floor(Math.random() * 100));
      localStorage.setItem(STORAGE_KEY, JSON.stringify([...lots].slice(-KEPT)));
    }
    return lots.get(release);
  } catch {
    return undefined;
  }
}
