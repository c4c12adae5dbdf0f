import { Fault } from '@porchlight/shared/fault';
import { decodeText } from '@porchlight/shared/files/decode-text';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { knownColumnsIn } from './columns';
import { HEADER_SEARCH_ROWS, MOST_ROWS, tooManyRows } from './limits';
import { tidy, type Row } from './rows';

const DELIMITERS = [',', ';', '\t', '|'];
const LONGEST_ROW = 500_000;

const FORGIVING: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  max_record_size: LONGEST_ROW,
};

/** Title rows may hold any sign, so the delimiter is the one that reveals a header. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, LONGEST_ROW)
    .split(/[\r\n]+/)
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, HEADER_SEARCH_ROWS);
  const score = (delimiter: string): number =>
    Math.max(0, ...lines.map((line) => knownColumnsIn(line.split(delimiter))));
  return DELIMITERS.reduce((best, delimiter) =>
    score(delimiter) > score(best) ? delimiter : best,
  );
}

export function readCsvRows(bytes: Uint8Array): Row[] {
  const text = decodeText(bytes);
  const rows: Row[] = [];
  let seen = 0;
  try {
    parse(text, {
      ...FORGIVING,
      delimiter: delimiterOf(text),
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
    const cause =
      error.code === 'CSV_MAX_RECORD_SIZE'
        ? 'is too long; a quotation mark (") in it may lack its pair'
        : 'has a quotation mark (") that is never closed';
    throw new Fault(`row ${seen + Number(error.empty_lines) + 1} ${cause}`);
  }
  return rows;
}
