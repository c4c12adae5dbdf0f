import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Config } from '../../both/contract/config/schema';
import { Fault, messageOf } from '../../both/contract/fault';
import { isRecord } from '../../both/contract/is-record';
import { filesPutIn, unusedIn } from '../files/content-folder';
import { parseJsonFile } from '../files/json-file';
import { withKnownKeys } from '../files/known-keys';
import { readSmallFile } from '../files/small-file';

export interface MessageFile {
  path: string;
  tag: string;
  entries: Record<string, unknown>;
}

const MESSAGE_FILE = /^[^.~/][^/]*\.json$/i;

function nameOf(path: string): string {
  return basename(path, extname(path)).replaceAll('_', '-');
}

function languageTagOf(path: string): string {
  const name = nameOf(path);
  // Intl would take any short word for a language.
  const looksRight = /^[a-z]{2,3}(-([a-z]{4}|[a-z]{2}|\d{3})){0,2}$/i.test(name);
  try {
    if (looksRight) return new Intl.Locale(name).baseName;
  } catch {
    // The fault below says what is allowed.
  }
  throw new Fault(`${path}: name the file for its language, such as fr.json or pt-BR.json`);
}

function readMessageFile(path: string): MessageFile {
  const tag = languageTagOf(path);
  const content = parseJsonFile(readSmallFile(path), path);
  if (!isRecord(content)) {
    throw new Fault(`${path} must hold one object, such as { "cancel": "Cancel" }`);
  }
  const { version = 1, ...entries } = withKnownKeys(content, ['version']);
  if (version !== 1) {
    throw new Fault(`${path} has version ${JSON.stringify(version)}; only 1 is known`);
  }
  return { path, tag, entries };
}

/**
 * Reads a folder with one JSON file for each language.
 * With `needed`, only the files of those languages must be readable.
 */
export function readMessageFolder(
  folder: string | undefined,
  needed?: string[],
): { files: MessageFile[]; faults: string[] } {
  if (!folder) return { files: [], faults: [] };
  if (!statSync(folder).isDirectory()) {
    return { files: [], faults: [`${folder} must be a folder, with a file such as en.json in it`] };
  }
  const isNeeded = (name: string): boolean =>
    needed?.some((tag) => tag.toLowerCase() === nameOf(name).toLowerCase()) ?? true;
  const files: MessageFile[] = [];
  const faults: string[] = [];
  const names = readdirSync(folder).filter((name) => MESSAGE_FILE.test(name));
  for (const name of names.sort()) {
    try {
      const file = readMessageFile(join(folder, name));
      const twin = files.find(({ tag }) => tag === file.tag);
      if (twin) throw new Fault(`${file.path} and ${twin.path} are both for ${file.tag}: keep one`);
      files.push(file);
    } catch (error) {
      if (isNeeded(name)) faults.push(messageOf(error));
    }
  }
  return { files, faults };
}

/** One warning for each file in the maker's folder that no part reads. */
export function unusedMessageFiles(config: Config): string[] {
  const read = filesPutIn(config, 'messages')
    .filter((path) => MESSAGE_FILE.test(path))
    .map((path) => join(config.content.messages ?? '', path));
  return unusedIn(config, 'messages', read).map(
    (file) =>
      `${file} is not used. Texts are in files such as fr.json, at the top of content.messages`,
  );
}
