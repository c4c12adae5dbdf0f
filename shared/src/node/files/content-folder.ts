import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../../both/contract/config/schema';
import { Fault } from '../../both/contract/fault';

/** Hidden files, an open document's lock file, and what Windows, macOS and file servers add. */
const LEFT_BY_A_SYSTEM =
  /^(\.|~\$)|^((eh)?thumbs\.db|desktop\.ini|Icon\r|__MACOSX|@eaDir)$|:Zone\.Identifier$/i;

type ContentFolder = Exclude<keyof Config['content'], 'sheet'>;

/**
 * All that the maker put in a content folder, at any depth, as sorted paths with forward slashes.
 * Its reader must use or name each. What another key of the config names is that key's.
 */
export function filesPutIn({ brand, content }: Config, key: ContentFolder): string[] {
  const folder = content[key];
  if (!folder) return [];
  const named = [brand.logo, ...Object.values(content)];
  const under = (parent: string): string[] =>
    readdirSync(join(folder, parent), { withFileTypes: true }).flatMap((entry) => {
      const path = parent + entry.name;
      if (LEFT_BY_A_SYSTEM.test(entry.name)) return [];
      if (!entry.isDirectory()) return path;
      return named.includes(join(folder, path)) ? [] : under(`${path}/`);
    });
  try {
    return under('').sort();
  } catch (cause) {
    throw new Fault(`content.${key}: ${folder} must be a folder that can be read`, { cause });
  }
}

/** The full paths of those that are neither among `used`, nor the logo or the sheet. */
export function unusedIn(config: Config, key: ContentFolder, used: Iterable<string>): string[] {
  const known = new Set([config.brand.logo, config.content.sheet, ...used]);
  return filesPutIn(config, key)
    .map((path) => join(config.content[key] ?? '', path))
    .filter((file) => !known.has(file));
}
