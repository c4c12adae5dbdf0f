import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { ReceivedMessage } from '@porchlight/functions';
import { Fault, messageOf } from '@porchlight/shared/contract';
import type { OpenStore } from '../../cli/store-command';
import { asJson } from '../as-json';
import { messagesCsv, type Delimiter } from './messages-csv';

export interface ExportOptions {
  out?: string;
  semicolons?: boolean;
  json?: boolean;
}

async function* messagesJson(messages: AsyncIterable<ReceivedMessage>): AsyncIterable<string> {
  let before = '';
  yield '[';
  for await (const message of messages) {
    yield `${before}\n${asJson(message)}`;
    before = ',';
  }
  yield '\n]\n';
}

export async function exportMessages(
  { records, name }: OpenStore,
  { out, semicolons, json }: ExportOptions,
): Promise<void> {
  const delimiter: Delimiter = semicolons ? ';' : ',';
  const rows = json ? messagesJson(records.messages()) : messagesCsv(records.messages(), delimiter);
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
