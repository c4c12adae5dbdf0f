import type { Config } from '@porchlight/shared/config';
import { messageOf } from '@porchlight/shared/contract';
import type { ImportRun } from '../../records/import-run';
import type { RowResult } from '../../records/import-run';
import { entriesOf, type Entry } from './export-file/entries';
import type { TextFile } from './export-file/text-file';

const BATCH_ROWS = 500;
const PROBLEMS: Record<Exclude<RowResult, 'new' | 'present' | 'ended'>, string> = {
  conflict: 'its token is already taken by a link with another assistant or user',
  contradiction:
    'its token is already taken by an earlier row, with another assistant, user or locations',
  wider: 'it has a location that its link was not imported with, and an import never widens a link',
  'unknown-user': 'no account in Firebase Auth has its user id. Import the accounts first',
};

export interface Tally {
  new: number;
  present: number;
  ended: number;
  bad: number;
  /** Whether each row could be read, and none contradicts another. */
  isClear: boolean;
  /** Why the rest of the file was not imported. */
  stoppedBy?: string;
}

export interface ImportOptions {
  destination: Pick<ImportRun, 'add'>;
  clients: Config['assistants'];
  onBadRow(row: number, problem: string): void;
  onProgress(row: number): void;
}

/** If the entries end in a fault, those before it still come first. */
async function* inBatches(entries: AsyncIterable<Entry>): AsyncGenerator<Entry[]> {
  const batch: Entry[] = [];
  try {
    for await (const entry of entries) {
      if (batch.push(entry) === BATCH_ROWS) yield batch.splice(0);
    }
  } finally {
    if (batch.length > 0) yield batch;
  }
}

/** Imports each sound row and reports each bad one, with one batch in memory at a time. */
export async function importFile(file: TextFile, options: ImportOptions): Promise<Tally> {
  const tally: Tally = { new: 0, present: 0, ended: 0, bad: 0, isClear: true };
  const refuse = (row: number, problem: string): void => {
    tally.bad += 1;
    options.onBadRow(row, problem);
  };
  try {
    for await (const batch of inBatches(entriesOf(file, options.clients))) {
      const links = batch.flatMap((entry) => ('link' in entry ? [entry.link] : []));
      const results = await options.destination.add(links);
      for (const entry of batch) {
        const result = 'link' in entry ? results.shift() : undefined;
        if ('problem' in entry) refuse(entry.row, entry.problem);
        else if (result === 'new' || result === 'present' || result === 'ended') tally[result] += 1;
        else if (result) refuse(entry.row, PROBLEMS[result]);
        if (!result || result === 'contradiction') tally.isClear = false;
      }
      options.onProgress(batch.at(-1)?.row ?? 0);
    }
  } catch (error) {
    tally.isClear = false;
    tally.stoppedBy = messageOf(error);
  }
  return tally;
}
