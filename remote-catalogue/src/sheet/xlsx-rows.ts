import { Fault, messageOf } from '@porchlight/shared/contract';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { hasHeader } from './columns';
import { MOST_BYTES, MOST_COLUMNS, MOST_ROWS, tooManyBytes } from './limits';
import { columnIndex, tidy, type Cell, type Row } from './rows';

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g;

/** Counts the sizes before it unpacks anything. No part can grow past the size that it declares. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      total += originalSize;
      return false;
    },
  });
  if (total > MOST_BYTES) throw tooManyBytes();
  return unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
}

/** The library fills a whole grid, so one stray cell far away would exhaust the memory. */
function checkExtent(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', number] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(number));
    columns = Math.max(columns, columnIndex(letters) + 1);
    if (rows * columns > MOST_ROWS * MOST_COLUMNS) {
      throw new Fault(`cell ${letters}${number} takes it past 5,000 rows or 500 columns`);
    }
  }
}

function repack(parts: Unzipped): Buffer {
  if (!Object.keys(parts).some((name) => name.startsWith('xl/'))) {
    throw new Fault('it is not an Excel workbook; save it as .xlsx or CSV');
  }
  for (const [name, part] of Object.entries(parts)) {
    if (!name.startsWith('xl/')) continue;
    const xml = strFromU8(part);
    checkExtent(xml);
    // The library reads a failed formula as a blank. As text, it is reported.
    parts[name] = strToU8(xml.replace(ERROR_TYPE, '$1"str"'));
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function toCell(value: unknown): Cell {
  if (value === null) return '';
  return value instanceof Date ? value : tidy(String(value));
}

function toRows(grid: unknown[][]): Row[] {
  return grid
    .map((values, index) => ({ number: index + 1, cells: values.map(toCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** The first worksheet that has a header, since a cover or notes may come before it. */
export async function readXlsxRows(bytes: Uint8Array): Promise<Row[]> {
  try {
    const workbook = await readWorkbook(repack(unpack(bytes)));
    const worksheets = workbook.map(({ data }) => toRows(data));
    return worksheets.find(hasHeader) ?? worksheets.find((rows) => rows.length > 0) ?? [];
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new Fault(`it is a damaged workbook (${messageOf(error)}); save it again`);
  }
}
