// Whether a stored release is still what was built.
import { readFileSync } from 'node:fs';
import { nameOf } from '@porchlight/shared/contract';
import { Damaged, inside, integrityOf, isFile } from '@porchlight/shared/files';
import type { Release } from '../build/manifest';
import type { PartStore } from './part-store';

export function fileProblems({ folder, manifest }: Release): string[] {
  return Object.entries(manifest.files).flatMap(([path, recorded]) => {
    const file = inside(folder, path);
    if (!isFile(file)) return `${nameOf(manifest)}: ${path} is missing`;
    const found = integrityOf(readFileSync(file));
    if (found === recorded) return [];
    return `${nameOf(manifest)}: ${path} was altered (released as ${recorded}, now ${found})`;
  });
}

function firstProblem(open: () => Release | undefined): string | undefined {
  try {
    const release = open();
    return release && fileProblems(release)[0];
  } catch (error) {
    if (error instanceof Damaged) return error.message;
    throw error;
  }
}

/** The first thing that is wrong with a release's files. */
export function damageOf(store: PartStore, id: string): string | undefined {
  return firstProblem(() => store.open(id));
}

/** The same for the live release, or for the history that says which one that is. */
export function liveDamageOf(store: PartStore): string | undefined {
  return firstProblem(() => store.live());
}
