import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../../both/contract/config/schema';
import { Fault } from '../../both/contract/fault';

const LEFT_BY_A_SYSTEM = [
  /^(\._.*|\.DS_Store|\.localized|\.AppleDouble|Icon\r|__MACOSX)$/, // macOS
  /^((eh)?thumbs\.db|desktop\.ini|.*:Zone\.Identifier)$/i, // Windows
  /^(\.directory|\.Trash.*|\.nfs\w+|@eaDir)$/, // Linux and file servers
  /^(\.git.*|\.keep|~\$.*|\.~lock\..*|\..*\.sw[a-p])$/, // Git, and the lock of an open document
];
const HIDDEN = /(^|\/)\./;

type ContentFolder = Exclude<keyof Config['content'], 'sheet'>;

/** At any depth, as sorted paths with forward slashes. What another key of the config names is that key's. */
function filesIn({ brand, content }: Config, key: ContentFolder): string[] {
  const folder = content[key];
  if (!folder) return [];
  const named = [brand.logo, ...Object.values(content)];
  const under = (parent: string): string[] =>
    readdirSync(join(folder, parent), { withFileTypes: true }).flatMap((entry) => {
      const path = parent + entry.name;
      if (LEFT_BY_A_SYSTEM.some((name) => name.test(entry.name))) return [];
      if (!entry.isDirectory()) return path;
      return named.includes(join(folder, path)) ? [] : under(`${path}/`);
    });
  try {
    return under('').sort();
  } catch (cause) {
    throw new Fault(`content.${key}: ${folder} must be a folder that can be read`, { cause });
  }
}

/** What a folder's reader must use or name. A hidden file is never published, so it is only named. */
export function filesPutIn(config: Config, key: ContentFolder): string[] {
  return filesIn(config, key).filter((path) => !HIDDEN.test(path));
}

/** The full paths of those that are neither among `used`, nor the logo or the sheet. */
export function unusedIn(config: Config, key: ContentFolder, used: Iterable<string>): string[] {
  const known = new Set([config.brand.logo, config.content.sheet, ...used]);
  return filesIn(config, key)
    .map((path) => join(config.content[key] ?? '', path))
    .filter((file) => !known.has(file));
}
