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
import { inside, isFile, readStored, replaceJson } from '@porchlight/shared/files';
import {
  MANIFEST_FILE,
  refOf,
  type Manifest,
  type Release,
  type Releases,
} from '../build/manifest';
import { standingOf, type History, type Standing } from './history';

export const HISTORY_FILE = 'history.json';

function outlineOf({ live, previous, rollout }: Partial<Pointer> = {}): string {
  return [live?.id, previous?.id, rollout?.release.id, rollout?.percent].join();
}

/** One part's releases, their history and the pointer. `public-view.ts` says what its origin shows. */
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
    const remedy = `Restore it from a backup, or delete ${this.folder} and release ${this.part} anew.`;
    return (
      readStored<History>(join(this.folder, HISTORY_FILE), remedy) ?? { format: 1, events: [] }
    );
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

  /** The history is the one record. The pointer and the pages follow from it. */
  save(history: History): void {
    const pointer = this.pointerOf(history);
    replaceJson(join(this.folder, HISTORY_FILE), history);
    replaceJson(join(this.folder, POINTER_FILE), pointer);
  }

  /** False after a command that stopped between its two writes. */
  hasTruePointer(): boolean {
    const history = this.history();
    if (history.events.length === 0) return true;
    const truth = outlineOf(this.pointerOf(history));
    try {
      return outlineOf(readStored<Pointer>(join(this.folder, POINTER_FILE))) === truth;
    } catch {
      return false;
    }
  }

  private pointerOf(history: History): Pointer {
    const { published, rollout } = standingOf(history);
    const refsOf = (ids: string[]): ReleaseRef[] =>
      ids.filter((id) => this.has(id)).map((id) => refOf(this.open(id).manifest));
    const [live = null, previous = null] = refsOf(published.slice(-2).reverse());
    const [next] = refsOf(rollout ? [rollout.release] : []);
    return {
      format: 1,
      live,
      previous,
      staged: [],
      ...(rollout && next && { rollout: { percent: rollout.percent, release: next } }),
    };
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
