import type { OldLink } from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';
import { messageOf } from '@porchlight/shared/contract';
import type { Row } from './columns';
import { readOldLink } from './old-link';
import { rowsOf } from './rows';
import type { TextFile } from './text-file';

/** A link to import, or the reason why a row gives none. */
export type Entry = { row: number } & ({ link: OldLink } | { problem: string });

function entryOf(row: Row, clients: Config['assistants']): Entry {
  if ('problem' in row) return { row: row.number, problem: row.problem };
  try {
    return { row: row.number, link: readOldLink(row.cells, clients) };
  } catch (error) {
    return { row: row.number, problem: messageOf(error) };
  }
}

function isSameLink(one: OldLink, other: OldLink): boolean {
  return (['token', 'userId', 'assistant'] as const).every((key) => one[key] === other[key]);
}

/** Neighbouring rows of one link become one entry, where the file has a row for each location. */
export async function* entriesOf(
  file: TextFile,
  clients: Config['assistants'],
): AsyncGenerator<Entry> {
  let open: { row: number; link: OldLink } | undefined;
  for await (const row of rowsOf(file)) {
    const entry = entryOf(row, clients);
    if (open && 'link' in entry && isSameLink(open.link, entry.link)) {
      open.link.locations.push(...entry.link.locations);
      continue;
    }
    if (open) yield open;
    const mayContinue = 'link' in entry && 'cells' in row && row.cells.isPerLocation;
    open = mayContinue ? entry : undefined;
    if (!open) yield entry;
  }
  if (open) yield open;
}
