// A part's folder holds more than its origin may show, so only what is named here is served.
import { relative, sep } from 'node:path';
import type { StaticSite } from '@porchlight/local';
import { POINTER_FILE } from '@porchlight/shared/contract';
import { unlessDamaged } from '@porchlight/shared/files';
import type { History } from '../release/history';
import { refsIn, type PartStore } from '../release/part-store';
import { PAGES_FILE } from '../release/prerender/pages-store';
import { isServed, publicPointer, publicRecords } from '../release/public-view';

export function partSite(store: PartStore): Required<Pick<StaticSite, 'isHidden' | 'jsonAt'>> {
  const soundHistory = (): History | undefined => unlessDamaged(() => store.history());

  function isPublicRelease(id: string): boolean {
    const history = soundHistory();
    if (history) return isServed(history, id);
    // A damaged history must not take the site down, and the pointer names what visitors need.
    return refsIn(store.storedPointer()).some((ref) => ref.id === id);
  }

  return {
    isHidden(file) {
      const [top, id] = relative(store.folder, file).split(sep);
      return top === 'releases' && id ? !isPublicRelease(id) : top !== PAGES_FILE;
    },
    jsonAt(name) {
      if (name === POINTER_FILE) {
        const stored = store.storedPointer();
        return stored && publicPointer(stored);
      }
      const history = soundHistory();
      return history?.events.length ? publicRecords(store, history).get(name)?.() : undefined;
    },
  };
}
