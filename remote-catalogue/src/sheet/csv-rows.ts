import { Fault } from '@porchlight/shared/fault';
import { decodeText } from '@porchlight/shared/files/decode-text';
import {
  delimiterOf,
  describeCsvError,
  FORGIVING_CSV,
  HEADER_SEARCH_ROWS,
} from '@porchlight/shared/files/delimited-text';
import { CsvError, parse } from 'csv-parse/sync';
import { knownColumnsIn } from './columns';
import { MOST_ROWS, tooManyRows } from './limits';
import { tidy, type Row } from './rows';

export function readCsvRows(bytes: Uint8Array): Row[] {
  const text = decodeText(bytes);
  const rows: Row[] = [];
  let seen = 0;
  try {
    parse(text, {
      ...FORGIVING_CSV,
      delimiter: delimiterOf(text, knownColumnsIn),
      on_record: (record, { empty_lines }) => {
        seen += 1;
        const cells = record.map(tidy);
        if (cells.some(Boolean)) rows.push({ number: seen + empty_lines, cells });
        if (rows.length > MOST_ROWS + HEADER_SEARCH_ROWS) throw tooManyRows();
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Fault(describeCsvError(error, seen));
  }
  return rows;
}
