// A part's folder holds more than its origin may show, so only what is named here is served.
import { join, relative, sep } from 'node:path';
import type { StaticSite } from '@porchlight/local';
import { POINTER_FILE, type Pointer } from '@porchlight/shared/contract';
import { Damaged, readStored } from '@porchlight/shared/files';
import type { History } from '../release/history';
import type { PartStore } from '../release/part-store';
import { PAGES_FILE } from '../release/prerender/pages-store';
import { isServed, publicPointer, publicRecords } from '../release/public-view';

function soundHistory(store: PartStore): History | undefined {
  try {
    return store.history();
  } catch (error) {
    if (error instanceof Damaged) return undefined;
    throw error;
  }
}

export function partSite(store: PartStore): Required<Pick<StaticSite, 'isHidden' | 'jsonAt'>> {
  const pointer = (): Pointer | undefined => readStored(join(store.folder, POINTER_FILE));

  function isPublicRelease(id: string): boolean {
    const history = soundHistory(store);
    if (history) return isServed(history, id);
    // A damaged history must not take the site down, and the pointer names what visitors need.
    const { live, previous, rollout } = pointer() ?? {};
    return [live, previous, rollout?.release].some((ref) => ref?.id === id);
  }

  return {
    isHidden(file) {
      const [top, id] = relative(store.folder, file).split(sep);
      return top === 'releases' && id ? !isPublicRelease(id) : top !== PAGES_FILE;
    },
    jsonAt(name) {
      if (name === POINTER_FILE) {
        const stored = pointer();
        return stored && publicPointer(stored);
      }
      const history = soundHistory(store);
      return history?.events.length ? publicRecords(store, history).get(name)?.() : undefined;
    },
  };
}
