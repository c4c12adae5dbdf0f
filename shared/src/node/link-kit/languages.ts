import { join } from 'node:path';
import { Fault } from '../../both/contract/fault';
import { isRecord } from '../../both/contract/is-record';
import { entryNamed, type Assistant } from '../../both/contract/parts';
import { ASSISTANT_KEYS, type Language } from '../../both/link-kit/language';
import { messageFaults, type Messages } from '../language/check-messages';
import { englishIn, faultsIn, merged } from '../language/merge';
import { readMessageFolder, type MessageFile } from '../language/message-folder';
import { SITE_SECTIONS } from '../language/site-language';

const HEADING = 'The link screens’ texts have faults:';

export const KIT_MESSAGES = join(__dirname, '../../both/link-kit/messages');

interface Reader {
  assistant: Assistant;
  /** Every assistant of the site. */
  sections: Assistant[];
}

function isSection(key: string, assistants: Assistant[]): boolean {
  return [...assistants, ...SITE_SECTIONS].includes(key);
}

/**
 * A maker's file has texts for all assistants, and a section for each. Another assistant's
 * section is not judged here: a fault in it must not stop this team's release.
 */
function makersFaults(
  file: MessageFile,
  { assistant, sections }: Reader,
  english: { kit: Messages; all: Messages },
): string[] {
  return Object.entries(file.entries).flatMap(([key, value]) => {
    const at = (fault: string): string => `${file.path}: ${key}: ${fault}`;
    if (key === assistant) {
      if (!isRecord(value)) return [at('must be an object of texts')];
      return faultsIn({ ...file, entries: value }, english.all, `${key}.`);
    }
    if (isSection(key, sections)) return [];
    if (Object.hasOwn(english.all, key) && !Object.hasOwn(english.kit, key)) {
      return [at(`differs by assistant, so put it inside "${sections.join('" or "')}"`)];
    }
    return messageFaults([key, value], english.all, [...sections, ...SITE_SECTIONS]).map(at);
  });
}

function flattened(file: MessageFile, { assistant, sections }: Reader): MessageFile {
  const forAll = Object.entries(file.entries).filter(([key]) => !isSection(key, sections));
  const own = entryNamed(file.entries, assistant) as Messages | undefined;
  return { ...file, entries: { ...Object.fromEntries(forAll), ...own } };
}

/** Every language of one assistant: the kit's texts, then its own, then the maker's. */
export function readLanguages(
  assistant: Assistant,
  { sections, ...folders }: { own: string; makers?: string; sections: Assistant[] },
): Language[] {
  const reader = { assistant, sections };
  const kit = readMessageFolder(KIT_MESSAGES);
  const own = readMessageFolder(folders.own);
  // A site's config that was copied into a team's package may lead to the team's own texts.
  const makers =
    folders.makers && folders.makers !== folders.own
      ? readMessageFolder(folders.makers)
      : { files: [], faults: [] };
  const builtIn = [...kit.files, ...own.files];
  const english = { kit: englishIn(kit.files), all: englishIn(builtIn) };

  const unread = [...kit.faults, ...own.faults];
  if (unread.length > 0) throw Fault.listing(HEADING, unread);
  const missing = ASSISTANT_KEYS.filter((key) => !Object.hasOwn(english.all, key));
  const faults = [
    ...missing.map((key) => `${join(folders.own, 'en.json')}: ${key}: is missing`),
    ...builtIn.flatMap((file) => faultsIn(file, english.all)),
    ...makers.faults,
    ...makers.files.flatMap((file) => makersFaults(file, reader, english)),
  ];
  if (faults.length > 0) throw Fault.listing(HEADING, faults);

  const files = [...builtIn, ...makers.files.map((file) => flattened(file, reader))];
  const tags = [...new Set(files.map(({ tag }) => tag))].sort();
  return tags.map((tag) => merged(tag, files));
}
