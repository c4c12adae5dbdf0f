import { recall, remember } from '@porchlight/shared/ui';
import type { Location } from 'react-router-dom';

const STORAGE_KEY = 'places.v1';
const MOST_KEPT = 100;

/** Where the visitor was in one history entry. */
export interface Place {
  top: number;
  /** The ids of the `<details>` that were unfolded. */
  open: string[];
}

let places: Map<string, Place> | undefined;

function stored(): Map<string, Place> {
  return new Map(recall<[string, Place][]>(STORAGE_KEY));
}

function entryOf({ key, pathname, hash }: Location): string {
  // Only an entry that the router did not make lacks a key of its own.
  return key === 'default' ? pathname.slice(0, 40) + hash : key;
}

export function placeAt(location: Location): Place | undefined {
  return (places ??= stored()).get(entryOf(location));
}

export function notePlace(location: Location): void {
  const open = [...document.querySelectorAll('main details[id][open]')].map(({ id }) => id);
  places ??= stored();
  places.delete(entryOf(location));
  places.set(entryOf(location), { top: scrollY, open });
}

export function savePlaces(): void {
  remember(STORAGE_KEY, [...(places ?? [])].slice(-MOST_KEPT));
  // Other documents may add theirs before this one is shown again.
  places = undefined;
}

export function returnTo({ top, open }: Place): void {
  for (const id of open) document.getElementById(id)?.setAttribute('open', '');
  scrollTo({ top, behavior: 'instant' });
}
