import { readFileSync } from 'node:fs';
import type { Reuse } from '@porchlight/shared/contract';
import { digestOf, inside, integrityOf } from '@porchlight/shared/files';
import type { Manifest, Release } from './manifest';

/** Undefined if it is no longer what was released. */
function soundFile({ folder, manifest }: Release, path: string): Buffer | undefined {
  try {
    const bytes = readFileSync(inside(folder, path));
    return integrityOf(bytes) === manifest.files[path] ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** `made` fills as `reuse` is called, for the new release's manifest. */
export function reuseFrom(
  earlier: Release | undefined,
  code: string,
): { reuse: Reuse; made: NonNullable<Manifest['made']> } {
  const made: Manifest['made'] = {};
  const reuse: Reuse = async (path, from, make) => {
    const key = digestOf(code, JSON.stringify([from]));
    const known = earlier?.manifest.made?.[path];
    const contents = earlier && known?.key === key && soundFile(earlier, path);
    const file = contents ? { contents, notes: known.notes } : await make();
    made[path] = { key, notes: file.notes };
    return file;
  };
  return { reuse, made };
}
