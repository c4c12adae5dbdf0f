import { lstatSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { Fault, messageOf } from '@porchlight/shared/contract';
import { writeWhole } from '@porchlight/shared/files';
import type { ReceivedMessage } from '../../records/records';
import { printWhole } from '../../workspace/standard-output';
import { asJson } from '../as-json';
import type { OpenStore } from '../open-store';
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

/** The file gets its name only when it is whole. */
async function writeNewFile(file: string, rows: AsyncIterable<string>): Promise<void> {
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new Error(`${file} exists already, and is left as it is`);
  }
  writeWhole(file, await text(rows), 0o600);
}

export async function exportMessages(
  { records, name }: OpenStore,
  { out, semicolons, json }: ExportOptions,
): Promise<void> {
  const delimiter: Delimiter = semicolons ? ';' : ',';
  const rows = json ? messagesJson(records.messages()) : messagesCsv(records.messages(), delimiter);
  try {
    if (out) await writeNewFile(out, rows);
    else if (!(await printWhole(rows))) return;
  } catch (error) {
    throw new Fault(`The messages were not exported: ${messageOf(error)}`);
  }
  console.error(`Exported the messages in ${name}${out ? ` to ${out}` : ''}`);
}
