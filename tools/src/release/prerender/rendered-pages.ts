import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PageHead } from '@porchlight/shared/contract';
import { digestOf } from '@porchlight/shared/files';
import type { Release } from '../../build/manifest';

/** Beside a part's pointer, and never deployed. It can be deleted. */
const FOLDER = '.rendered-v1';
const EARLIER_FILE = '.rendered.json';

const filesOf = (release: string): string => `/releases/${release}/`;

/** A screen's output that has passed the check. */
export interface RenderedPage {
  /** The check of a page that was kept has no need of it. */
  markup(): string;
  head: PageHead;
  /** The digest of each data file that it read, or null if there was none such. */
  read: Record<string, string | null>;
}

/**
 * The last rendering of each of a part's pages, a file each. The lines of a file are its seal, the
 * release that was rendered, the page's head and reads, an empty one, and its markup.
 */
export class RenderedPages {
  private readonly folder: string;

  /** `key` stands for all that every page depends on, but for its path, its data and the release's id. */
  constructor(
    private readonly release: Release,
    private readonly key: string,
  ) {
    this.folder = join(release.folder, '../..', FOLDER);
  }

  /** Undefined if it is damaged, or was rendered by other code or for another site. */
  recall(pathname: string): RenderedPage | undefined {
    try {
      const bytes = readFileSync(this.fileOf(pathname));
      const end = bytes.indexOf('\n');
      const body = bytes.subarray(end + 1);
      if (bytes.toString('utf8', 0, end) !== digestOf(this.key, pathname, body)) return undefined;
      const [id = '', about = ''] = body.toString('utf8', 0, body.indexOf('\n\n')).split('\n');
      const move = (text: string): string =>
        text.replaceAll(filesOf(id), filesOf(this.release.manifest.id));
      const markup = (): string => move(body.toString('utf8', body.indexOf('\n\n') + 2));
      return { ...(JSON.parse(move(about)) as RenderedPage), markup };
    } catch {
      return undefined;
    }
  }

  /** A page that cannot be kept only costs time. */
  keep(pathname: string, { markup, ...about }: RenderedPage): void {
    const { id } = this.release.manifest;
    const page = `${JSON.stringify(about)}\n\n${markup()}`;
    // A screen learns its release from `assetUrl`. One that takes the id out of that cannot be moved.
    if (page.split(filesOf(id)).some((piece) => piece.includes(id))) return;
    const body = `${id}\n${page}`;
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.fileOf(pathname), `${digestOf(this.key, pathname, body)}\n${body}`);
    } catch {
      // The next command renders it again.
    }
  }

  forgetAllBut(pathnames: string[]): void {
    const wanted = new Set(pathnames.map((pathname) => digestOf(pathname)));
    const stale = (existsSync(this.folder) ? readdirSync(this.folder) : []).filter(
      (name) => !wanted.has(name),
    );
    for (const name of [...stale, join('..', EARLIER_FILE)])
      rmSync(join(this.folder, name), { force: true });
  }

  private fileOf(pathname: string): string {
    return join(this.folder, digestOf(pathname));
  }
}
