// The two files by which iOS and Android trust the maker's app with the site's links.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { filesPutIn, isFile, parseJsonFile } from '@porchlight/shared/files';

export const WELL_KNOWN_FILES = ['apple-app-site-association', 'assetlinks.json'];

/** As plain JSON, which is all that phones read. In a release they are under `well-known/`. */
export function wellKnownFiles(config: Config): [string, string][] {
  return filesPutIn(config, 'wellKnown').map((name) => {
    const file = join(config.content.wellKnown ?? '', name);
    if (!WELL_KNOWN_FILES.includes(name)) {
      throw new Fault(
        `${file} would not be served. The names are ${WELL_KNOWN_FILES.join(' and ')}, exactly.`,
      );
    }
    const bytes = readFileSync(file);
    const value = parseJsonFile(bytes, file);
    return [`well-known/${name}`, isPlainJson(bytes) ? bytes.toString() : JSON.stringify(value)];
  });
}

function isPlainJson(bytes: Buffer): boolean {
  try {
    JSON.parse(new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes));
    return true;
  } catch {
    return false;
  }
}

/** For the site's root, from the shell's release. */
export function servedWellKnown(releaseFolder: string): [string, string][] {
  return WELL_KNOWN_FILES.flatMap((name) => {
    const file = join(releaseFolder, 'well-known', name);
    return isFile(file) ? [[`.well-known/${name}`, readFileSync(file, 'utf8')]] : [];
  });
}
