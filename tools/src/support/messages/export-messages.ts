import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Fault, messageOf } from '@porchlight/shared/contract';
import type { OpenStore } from '../../cli/store-command';
import { messagesCsv, type Delimiter } from './messages-csv';

export interface ExportOptions {
  out?: string;
  semicolons?: boolean;
}

export async function exportMessages(
  { records, name }: OpenStore,
  { out, semicolons }: ExportOptions,
): Promise<void> {
  const delimiter: Delimiter = semicolons ? ';' : ',';
  const rows = messagesCsv(records.messages(), delimiter);
  try {
    await pipeline(
      rows,
      out ? createWriteStream(out, { flags: 'wx', mode: 0o600 }) : process.stdout,
    );
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // The reader has seen enough, as `head` does.
    if (code === 'EPIPE') return;
    const cause =
      code === 'EEXIST' ? `${out} exists already, and is left as it is` : messageOf(error);
    throw new Fault(`The messages were not exported: ${cause}`);
  }
  console.error(`Exported the messages in ${name}${out ? ` to ${out}` : ''}`);
}
