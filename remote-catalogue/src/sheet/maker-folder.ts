import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';

/** A folder of the maker's files. Names match in any case, and never reach outside it. */
export class MakerFolder {
  private readonly files = new Map<string, string>();

  constructor(
    /** The config key that names it. */
    readonly setting: string,
    readonly path: string | undefined,
  ) {
    if (!path) return;
    if (!statSync(path).isDirectory()) throw new Fault(`${setting}: ${path} is not a folder`);
    for (const name of readdirSync(path).sort()) {
      const file = join(path, name);
      const isFile = statSync(file, { throwIfNoEntry: false })?.isFile();
      if (isFile) this.files.set(name.normalize('NFC').toLowerCase(), file);
    }
  }

  find(name: string, extensions = ['']): string | undefined {
    const base = name.split(/[\\/]/).at(-1)?.toLowerCase();
    return extensions.map((extension) => this.files.get(base + extension)).find(Boolean);
  }

  endingIn(ending: RegExp): string[] {
    return [...this.files.values()].filter((file) => ending.test(file));
  }

  lacks(name: string): string {
    const place = this.path ? `is not in ${this.path}` : `needs a folder: set ${this.setting}`;
    return `"${name}" ${place}`;
  }
}
