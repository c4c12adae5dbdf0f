import { Fault, messageOf, PARTS, type Part } from '@porchlight/shared/contract';
import { buildRelease, hasChanged } from './build-release';
import { withLock } from './lock';
import { admit, discard } from './operations';
import { PartStore } from './part-store';
import type { Target } from './target';

function reportFailure({ sitesDir }: Target, part: Part, error: unknown): void {
  const live = new PartStore(sitesDir, part).standing().published.at(-1);
  if (!live && part === 'shell') throw new Fault(messageOf(error));
  const outcome = live ? `Serving its last good release, ${live}.` : 'It has no release to serve.';
  console.error(`${messageOf(error)}\n${part} was not released. ${outcome}`);
}

/** Releases each part whose inputs changed. One that fails keeps its last good release. */
export async function releaseChanged(target: Target): Promise<Target> {
  const built = new Map<Part, string>();
  for (const part of PARTS) {
    try {
      if (await hasChanged(target, part)) built.set(part, await buildRelease(target, part));
    } catch (error) {
      reportFailure(target, part, error);
    }
  }

  try {
    // Together first: after an upgrade of React, no part fits the others' old releases.
    await admit(target, built, 'publish');
  } catch {
    for (const [part, id] of built) {
      await admit(target, new Map([[part, id]]), 'publish').catch((error: unknown) => {
        discard(target, part, id);
        reportFailure(target, part, error);
      });
    }
  }

  // A command killed between writing the history and the pointer left the two apart.
  await withLock(target.sitesDir, async () => {
    for (const store of PARTS.map((part) => new PartStore(target.sitesDir, part))) {
      store.save(store.history());
    }
  });
  return target;
}
