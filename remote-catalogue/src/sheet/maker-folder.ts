import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { filesPutIn, isFile } from '@porchlight/shared/files';

/** A folder of the maker's files. Paths match in any case, and never reach outside it. */
export class MakerFolder {
  private readonly files = new Map<string, string[]>();
  private readonly path: string | undefined;

  constructor(
    config: Config,
    private readonly key: 'images' | 'manuals',
  ) {
    this.path = config.content[key];
    for (const name of filesPutIn(config, key)) {
      const [file, plain] = [join(this.path ?? '', name), name.normalize('NFC').toLowerCase()];
      if (isFile(file)) this.files.set(plain, [...(this.files.get(plain) ?? []), file]);
    }
  }

  /** Every file that has one of these paths, with one of these endings. */
  find(paths: string[], endings: string[]): string[] {
    const names = paths.flatMap((path) => endings.map((ending) => path.toLowerCase() + ending));
    return [...new Set(names)].flatMap((name) => this.files.get(name) ?? []);
  }

  endingIn(ending: RegExp): string[] {
    return [...this.files.values()].flat().filter((file) => ending.test(file));
  }

  lacks(name: string): string {
    const place = this.path ? `is not in ${this.path}` : `needs a folder: set content.${this.key}`;
    return `"${name}" ${place}`;
  }
}
