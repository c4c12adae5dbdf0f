import { cpSync } from 'node:fs';
import { join } from 'node:path';
import {
  Fault,
  nameOf,
  POINTER_FILE,
  type Part,
  type Pointer,
  type ReleaseRef,
} from '@porchlight/shared/contract';
import { inside, isFile, readStored, replaceJson } from '../workspace/files';
import { standingOf, type History, type Standing } from './history';
import { MANIFEST_FILE, refOf, type Manifest, type Release, type Releases } from './manifest';

export const HISTORY_FILE = 'history.json';
/** Keeps the pointer small. An older staged release can still be promoted, but not previewed. */
const PREVIEWABLE = 5;

/** One part's origin as a folder: its releases, their history and the pointer. */
export class PartStore {
  readonly folder: string;

  constructor(
    sitesDir: string,
    readonly part: Part,
  ) {
    this.folder = join(sitesDir, part);
  }

  releaseFolder(id: string): string {
    return inside(join(this.folder, 'releases'), id);
  }

  history(): History {
    return readStored<History>(join(this.folder, HISTORY_FILE)) ?? { format: 1, events: [] };
  }

  standing(): Standing {
    return standingOf(this.history());
  }

  has(id: string): boolean {
    return isFile(join(this.releaseFolder(id), MANIFEST_FILE));
  }

  open(id: string): Release {
    const folder = this.releaseFolder(id);
    const manifest = readStored<Manifest>(join(folder, MANIFEST_FILE));
    if (!manifest) throw new Fault(`${this.part} ${id}: ${MANIFEST_FILE} is missing`);
    if (manifest.part !== this.part || manifest.id !== id) {
      throw new Fault(`${this.part} ${id}: ${MANIFEST_FILE} is that of ${nameOf(manifest)}`);
    }
    return { folder, manifest };
  }

  live(): Release | undefined {
    const id = this.standing().published.at(-1);
    return id ? this.open(id) : undefined;
  }

  /** The history is the record; visitors follow it once the pointer has been replaced. */
  save(history: History): void {
    const { published, staged } = standingOf(history);
    const refsOf = (ids: string[]): ReleaseRef[] =>
      ids.filter((id) => this.has(id)).map((id) => refOf(this.open(id).manifest));
    const [live = null, previous = null] = refsOf(published.slice(-2).reverse());
    const pointer: Pointer = {
      format: 1,
      live,
      previous,
      staged: refsOf(staged.slice(-PREVIEWABLE)),
    };
    replaceJson(join(this.folder, HISTORY_FILE), history);
    replaceJson(join(this.folder, POINTER_FILE), pointer);
  }
}

export function liveReleases(sitesDir: string, parts: Part[]): Releases {
  const releases = parts.map((part) => [part, new PartStore(sitesDir, part).live()]);
  return Object.fromEntries(releases.filter(([, release]) => release));
}

/** Starts a part in another folder with just the release that is live in this one. */
export function copyLiveRelease(part: Part, from: string, to: string): void {
  const [source, copy] = [new PartStore(from, part), new PartStore(to, part)];
  const live = source.live();
  if (!live) return;
  const { id } = live.manifest;
  cpSync(live.folder, copy.releaseFolder(id), { recursive: true });
  copy.save({ format: 1, events: source.history().events.filter((event) => event.release === id) });
}
