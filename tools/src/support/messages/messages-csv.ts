import { stringify } from 'csv-stringify/sync';
import type { ReceivedMessage } from '../../records/records';

const HEADER = ['Received (UTC)', 'Name', 'Email', 'Subject', 'Message'];
/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
/** A terminal would obey them, and a spreadsheet may skip them to find a formula behind. */
const CONTROL_CHARACTERS = /[^\P{Cc}\r\n\t]/gu;
const FORMULA_START = String.raw`(?=[\t"\p{Zs}\p{Cf}]*[=+\-@＝＋－＠])`;

export type Delimiter = ',' | ';';

/**
 * Puts an apostrophe wherever a formula could begin. That is not only a cell's start: an Excel that
 * expects the other delimiter overlooks the quoting, and splits at that sign and at line ends.
 */
function asText(cell: string, delimiter: Delimiter): string {
  const otherDelimiter = delimiter === ',' ? ';' : ',';
  const starts = new RegExp(`(?<=^|[${otherDelimiter}\\r\\n])${FORMULA_START}`, 'gu');
  return cell.replace(CONTROL_CHARACTERS, '\ufffd').replace(starts, "'");
}

/** The messages as CSV, a row at a time. */
export async function* messagesCsv(
  messages: AsyncIterable<ReceivedMessage> | Iterable<ReceivedMessage>,
  delimiter: Delimiter,
): AsyncGenerator<string> {
  const options = { delimiter, record_delimiter: 'windows', quoted_match: /[\r\n\t,;]/ };
  const rowOf = (cells: string[]): string =>
    stringify([cells.map((cell) => asText(cell, delimiter))], options);

  yield BYTE_ORDER_MARK + rowOf(HEADER);
  for await (const { receivedAt, name, email, subject, message } of messages) {
    // The form of date and time that Excel recognises in every region.
    yield rowOf([receivedAt.slice(0, 19).replace('T', ' '), name, email, subject, message]);
  }
}
