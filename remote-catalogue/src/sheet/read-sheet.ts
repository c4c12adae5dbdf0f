import { readFileSync, statSync } from 'node:fs';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { readLanguage } from '../language/read-language';
import { keyOf } from '../product/addresses';
import type { Category } from '../product/categories';
import type { Product } from '../product/product';
import { findHeader, type Header } from './columns';
import { readCsvRows } from './csv-rows';
import { describeCell, SheetFault, type CellFault } from './faults';
import { Headings } from './headings';
import { MOST_BYTES, MOST_ROWS, tooManyBytes, tooManyRows } from './limits';
import { ProductFiles } from './product-files';
import { readCategories } from './read-categories';
import { readCode, readProduct } from './read-product';
import { RowReader } from './row-reader';
import { columnIndex, type Row, type Table } from './rows';
import { sheetPath } from './sheet-path';
import { unusedFiles } from './unused-files';
import { readXlsxTable } from './xlsx-rows';

export interface Sheet {
  products: Product[];
  /** In the order shown. */
  categories: Category[];
  /** The workbook's tab that was read. */
  tab?: string;
  /** The maker's own, and fonts for the generated PDFs, as paths on disk. */
  brochure?: string;
  fonts: string[];
  warnings: string[];
  ignoredColumns: string[];
}

/** Goes by the file's first bytes, since its name may be wrong. */
async function readRows(file: string, language: string, headings: Headings): Promise<Table> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Fault('there is no such file');
  if (stats.size > MOST_BYTES) throw tooManyBytes();

  const bytes = readFileSync(file);
  const signature = bytes.subarray(0, 4).toString('hex');
  if (signature === 'd0cf11e0') {
    throw new Fault('it is an old .xls file or has a password; save it as plain .xlsx or CSV');
  }
  return signature === '504b0304'
    ? readXlsxTable(bytes, language, headings)
    : { rows: readCsvRows(bytes, headings) };
}

async function readTable(
  file: string,
  language: string,
  headings: Headings,
): Promise<Table & { header: Header; body: Row[] }> {
  try {
    const table = await readRows(file, language, headings);
    const { rows } = table;
    const header = findHeader(rows, headings);
    const repeated = header.row.cells.join();
    // Sheets that were pasted together repeat their header.
    const body = rows.filter(
      (row) => row.number > header.row.number && row.cells.join() !== repeated,
    );
    if (body.length === 0) throw new Fault('it has a header but no models');
    if (body.length > MOST_ROWS) throw tooManyRows();
    return { ...table, header, body };
  } catch (error) {
    throw error instanceof Fault ? new Fault(`${file} cannot be used: ${error.message}`) : error;
  }
}

const UNNAMED: Category = { id: '', title: '' };

function inSheetOrder(faults: CellFault[]): CellFault[] {
  return faults.sort((a, b) => a.row - b.row || columnIndex(a.column) - columnIndex(b.column));
}

function clashOf(code: string, first: { code: string; row: number }): string {
  return code.toLowerCase() === first.code.toLowerCase()
    ? `duplicate code "${code}", also in row ${first.row}`
    : `"${code}" would have the same address as "${first.code}" in row ${first.row}`;
}

/** Reads the config's sheet, or `file`. Throws a `Fault` that lists all that is wrong with it. */
export async function readSheet(config: Config, file = sheetPath(config)): Promise<Sheet> {
  const { words } = readLanguage(config);
  const table = await readTable(file, config.language, new Headings(words));
  const { header, body, tab, warnings = [] } = table;
  const readers = body.map((row) => new RowReader(row, header, words));
  const families = readCategories(readers, { language: config.language, words });
  const categoryOf = new Map(
    families.flatMap((family) => family.readers.map((reader) => [reader, family.category])),
  );
  const taken = new Map<string, { code: string; row: number }>();
  const files = new ProductFiles(
    config,
    readers,
    readers.flatMap((reader) => readCode(reader) ?? []),
  );
  const products: Product[] = [];

  for (const reader of readers) {
    const { row } = reader;
    const category = categoryOf.get(reader) ?? UNNAMED;
    const product = readProduct(reader, category, { files, words });
    const { code } = product;
    const first = taken.get(keyOf(code));
    if (first) reader.refuse('code', clashOf(code, first));
    else taken.set(keyOf(code), { code, row: row.number });

    const last = row.cells.findLastIndex(Boolean);
    if (last >= header.row.cells.length) {
      reader.refuse(last, 'this is past the last heading; a cell with a comma may lack its quotes');
    }
    await files.check(reader, product);
    products.push(product);
  }

  const faults = inSheetOrder([...header.faults, ...readers.flatMap((reader) => reader.faults)]);
  if (faults.length > 0) throw new SheetFault(tab ? `${file}, tab "${tab}",` : file, faults);
  const aboutCells = inSheetOrder([header, ...readers].flatMap((each) => each.warnings)).map(
    describeCell,
  );
  const { brochure, fonts } = files.forPdfs();
  const unused = unusedFiles(config, products, brochure ? [brochure, ...fonts] : fonts);
  return {
    products,
    categories: families.map(({ category }) => category),
    tab,
    brochure,
    fonts,
    warnings: [...warnings, ...aboutCells, ...unused],
    ignoredColumns: header.ignored,
  };
}
