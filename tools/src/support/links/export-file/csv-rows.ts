import { Readable } from 'node:stream';
import { Fault, messageOf } from '@porchlight/shared/contract';
import {
  delimiterOf,
  describeCsvError,
  FORGIVING_CSV,
  HEADER_SEARCH_ROWS,
} from '@porchlight/shared/files';
import { parse, type CsvError, type Info } from 'csv-parse';
import { cellsAt, isHeader, knownColumnsIn, layoutOf, type Layout, type Row } from './columns';
import type { TextFile } from './text-file';

interface Line {
  number: number;
  cells: string[];
}

interface Header {
  layout: Layout;
  width: number;
}

/** The rows that hold a letter or a digit. A broken quotation ends them, after the sound ones. */
async function* linesOf(file: TextFile, delimiter: string): AsyncGenerator<Line> {
  let broken: CsvError | undefined;
  const parser = parse({
    ...FORGIVING_CSV,
    delimiter,
    rtrim: true,
    info: true,
    // A stream that fails drops the rows that it has already parsed, so the failure is held back.
    skip_records_with_error: true,
    on_skip: (error) => void (broken ??= error),
  });
  const records: AsyncIterable<{ record: string[]; info: Info }> = Readable.from(
    file.pieces(),
  ).compose(parser);
  for await (const { record, info } of records) {
    if (broken && info.records > Number(broken.records)) break;
    if (record.some((cell) => /[\p{L}\p{N}]/u.test(cell))) {
      yield { number: info.records + info.empty_lines, cells: record };
    }
  }
  if (broken) throw new Fault(describeCsvError(broken, Number(broken.records)));
}

function readHeader({ number, cells }: Line): Header {
  try {
    return { layout: layoutOf(cells), width: cells.length };
  } catch (error) {
    throw new Fault(`its header, in row ${number}, ${messageOf(error)}`);
  }
}

function refuseHeaderless(titles: Line[]): never {
  const [nearest] = titles.toSorted((a, b) => knownColumnsIn(b.cells) - knownColumnsIn(a.cells));
  if (!nearest) throw new Fault('it is empty');
  if (knownColumnsIn(nearest.cells) > 1) readHeader(nearest);
  throw new Fault(
    'it has no header row. Add one such as: assistant,user id,refresh token,locations',
  );
}

function readRow({ number, cells }: Line, { layout, width }: Header, delimiter: string): Row {
  const holdsRows = (cell: string): boolean =>
    cell
      .split(/[\r\n]/)
      .slice(1)
      .some((line) => line.split(delimiter).length >= width);
  if (cells.some(holdsRows)) {
    const problem = 'a quotation mark (") lacks its pair, and has swallowed the next rows';
    return { number, problem };
  }
  if (cells.slice(width).some(Boolean)) {
    return { number, problem: 'it has more cells than the header; put a list in quotation marks' };
  }
  return { number, cells: cellsAt(layout, cells) };
}

export async function* csvRows(file: TextFile): AsyncGenerator<Row> {
  const delimiter = delimiterOf(file.start, knownColumnsIn);
  const titles: Line[] = [];
  let header: Header | undefined;
  for await (const line of linesOf(file, delimiter)) {
    // Also further down, where exports were joined end to end.
    if (isHeader(line.cells)) header = readHeader(line);
    else if (header) yield readRow(line, header, delimiter);
    else if (titles.push(line) >= HEADER_SEARCH_ROWS) break;
  }
  if (!header) refuseHeaderless(titles);
}
