import { readFileSync, statSync } from 'node:fs';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { keyOf } from '../product/addresses';
import type { Product } from '../product/product';
import { findHeader, type Header } from './columns';
import { readCsvRows } from './csv-rows';
import { SheetFault } from './faults';
import { MOST_BYTES, MOST_ROWS, tooManyBytes, tooManyRows } from './limits';
import { MakerFolder } from './maker-folder';
import { readProduct } from './read-product';
import { RowReader } from './row-reader';
import { columnIndex, type Row } from './rows';
import { sheetPath } from './sheet-path';
import { readXlsxRows } from './xlsx-rows';

export interface Sheet {
  products: Product[];
  ignoredColumns: string[];
}

/** Goes by the file's first bytes, since its name may be wrong. */
async function readRows(file: string): Promise<Row[]> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Fault('there is no such file');
  if (stats.size > MOST_BYTES) throw tooManyBytes();

  const bytes = readFileSync(file);
  const signature = bytes.subarray(0, 4).toString('hex');
  if (signature === 'd0cf11e0') {
    throw new Fault('it is an old .xls file or has a password; save it as plain .xlsx or CSV');
  }
  return signature === '504b0304' ? readXlsxRows(bytes) : readCsvRows(bytes);
}

async function readTable(file: string): Promise<{ header: Header; body: Row[] }> {
  try {
    const rows = await readRows(file);
    const header = findHeader(rows);
    const headings = header.row.cells.join();
    // Sheets that were pasted together repeat their header.
    const body = rows.filter(
      (row) => row.number > header.row.number && row.cells.join() !== headings,
    );
    if (body.length === 0) throw new Fault('it has a header but no models');
    if (body.length > MOST_ROWS) throw tooManyRows();
    return { header, body };
  } catch (error) {
    throw error instanceof Fault ? new Fault(`${file} cannot be used: ${error.message}`) : error;
  }
}

/** Reads the config's sheet, or `file`. Throws a `Fault` that lists all that is wrong with it. */
export async function readSheet(config: Config, file = sheetPath(config)): Promise<Sheet> {
  const { header, body } = await readTable(file);
  const folders = {
    images: new MakerFolder('content.images', config.content.images),
    manuals: new MakerFolder('content.manuals', config.content.manuals),
  };
  const faults = [...header.faults];
  const firstRows = new Map<string, number>();

  const products = body.map((row) => {
    const reader = new RowReader(row, header);
    const product = readProduct(reader, folders);
    const firstRow = firstRows.get(keyOf(product.code));
    if (firstRow)
      reader.refuse('code', `duplicate code "${product.code}", also in row ${firstRow}`);
    else firstRows.set(keyOf(product.code), row.number);

    const last = row.cells.findLastIndex(Boolean);
    if (last >= header.row.cells.length) {
      reader.refuse(last, 'this is past the last heading; a cell with a comma may lack its quotes');
    }
    faults.push(...reader.faults);
    return product;
  });

  faults.sort((a, b) => a.row - b.row || columnIndex(a.column) - columnIndex(b.column));
  if (faults.length > 0) throw new SheetFault(file, faults);
  return { products, ignoredColumns: header.ignored };
}
