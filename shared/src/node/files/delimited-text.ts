import type { CsvError, Options } from 'csv-parse';

const DELIMITERS = [',', ';', '\t', '|'];

/** How far down a header may stand, under title rows. */
export const HEADER_SEARCH_ROWS = 50;
export const LONGEST_ROW = 500_000;

/** Reads CSV as spreadsheets, databases and people write it. */
export const FORGIVING_CSV = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  max_record_size: LONGEST_ROW,
} satisfies Options;

/** Drops case, spaces and signs, so that spellings of one heading compare equal. */
export function squashed(cell: unknown): string {
  return String(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Title rows may hold any sign, so the delimiter is the one that reveals a header. */
export function delimiterOf(text: string, knownColumnsIn: (cells: string[]) => number): string {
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

/** Names the row as a spreadsheet numbers it. Unlike the parser's own message, it quotes no cell. */
export function describeCsvError(error: CsvError, rowsRead: number): string {
  const cause =
    error.code === 'CSV_MAX_RECORD_SIZE'
      ? 'is too long; a quotation mark (") in it may lack its pair'
      : 'has a quotation mark (") that is never closed';
  return `row ${rowsRead + Number(error.empty_lines) + 1} ${cause}`;
}
