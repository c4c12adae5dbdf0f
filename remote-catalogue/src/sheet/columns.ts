import { Fault } from '@porchlight/shared/contract';
import { HEADER_SEARCH_ROWS, squashed } from '@porchlight/shared/files';
import { distance } from 'fastest-levenshtein';
import { listed } from './report-wording';
import type { CellFault } from './faults';
import { MOST_COLUMNS, tooManyColumns } from './limits';
import { columnLetter, type Cell, type Row } from './rows';
import { usualPlace, usualSpelling } from './usual-specifications';

/** Each column's heading, and then other headings that mean the same. */
const HEADINGS = {
  code: ['Code', 'SKU', 'Product code', 'Product Code (SKU)', 'Model code', 'Model'],
  name: ['Name', 'Product name'],
  category: ['Category'],
  categoryTitle: ['Category title'],
  categoryBlurb: ['Category blurb'],
  categoryOrder: ['Category order'],
  touch: ['Touch'],
  colours: ['Colours', 'Colors'],
  drawing: ['Drawing'],
  modules: ['Modules', 'Box size'],
  switches: ['Switches', 'No. of switches', 'Channels', 'No. of channels'],
  twoWay: ['Two-way'],
  powerSwitches: ['Power switches'],
  fans: ['Fans', 'No. of fans'],
  sockets: ['Sockets', 'No. of sockets'],
  powerSockets: ['Power sockets'],
  overview: ['Overview', 'Description'],
  features: ['Features'],
  note: ['Note'],
  quote: ['Quote'],
  quoteBy: ['Quote by'],
  buy: ['Buy'],
  image: ['Image', 'Picture'],
  manual: ['Manual'],
  manualSection: ['Manual section'],
  sample: ['Sample'],
  version: ['Sheet version'],
} as const;

export type Column = keyof typeof HEADINGS;

const COLUMNS = Object.keys(HEADINGS) as Column[];
const REQUIRED: Column[] = ['code', 'name', 'category'];
const SPECIFICATION = /^spec(?:ification)?\s*:\s*(.+)$/is;

export interface Header {
  row: Row;
  positions: Partial<Record<Column, number>>;
  specifications: { name: string; position: number }[];
  /** Headings that mean nothing here. Their cells never reach the site. */
  ignored: string[];
  faults: CellFault[];
}

function headingOf(column: Column): string {
  return HEADINGS[column][0];
}

const KNOWN = new Set(Object.values(HEADINGS).flat().map(squashed));

export function knownColumnsIn(cells: Cell[]): number {
  return cells.slice(0, MOST_COLUMNS).filter((cell) => KNOWN.has(squashed(cell))).length;
}

/** Where its first heading that the row has stands: beside a Code, a Model is an extra column. */
function positionsOf(column: Column, cells: Cell[]): number[] {
  const keys = cells.map(squashed);
  const found = HEADINGS[column].map(squashed).find((heading) => keys.includes(heading));
  return keys.flatMap((key, position) => (key === found ? [position] : []));
}

function withHint(heading: string, positions: Header['positions']): string {
  const meant = COLUMNS.filter((column) => positions[column] === undefined)
    .map(headingOf)
    .find((known) => distance(squashed(known), squashed(heading)) <= known.length / 4);
  return meant ? `${heading} (did you mean ${meant}?)` : heading;
}

function readHeader(row: Row): Header {
  const header: Header = { row, positions: {}, specifications: [], ignored: [], faults: [] };
  const refuseRepeat = (position: number, first: number): void => {
    header.faults.push({
      row: row.number,
      column: columnLetter(position),
      heading: String(row.cells[position]),
      message: `this heading is also in column ${columnLetter(first)}`,
    });
  };

  for (const column of COLUMNS) {
    const [first, ...repeats] = positionsOf(column, row.cells);
    if (first === undefined) continue;
    header.positions[column] = first;
    for (const position of repeats) refuseRepeat(position, first);
  }
  const taken = Object.values(header.positions);
  for (const [position, cell] of row.cells.entries()) {
    if (!cell || typeof cell !== 'string' || taken.includes(position)) continue;
    const name = usualSpelling(SPECIFICATION.exec(cell)?.[1] ?? '');
    const twin = header.specifications.find((other) => other.name === name);
    if (twin) refuseRepeat(position, twin.position);
    else if (name) header.specifications.push({ name, position });
    else header.ignored.push(withHint(cell, header.positions));
  }
  header.specifications.sort((a, b) => usualPlace(a.name) - usualPlace(b.name));
  return header;
}

function missingFrom({ cells }: Row): Column[] {
  const within = cells.slice(0, MOST_COLUMNS);
  return REQUIRED.filter((column) => positionsOf(column, within).length === 0);
}

export function hasHeader(rows: Row[]): boolean {
  return rows.slice(0, HEADER_SEARCH_ROWS).some((row) => missingFrom(row).length === 0);
}

/** Skips title rows. */
export function findHeader(rows: Row[]): Header {
  const [row] = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .sort((a, b) => missingFrom(a).length - missingFrom(b).length);
  if (!row) throw new Fault('it is empty');

  const missing = missingFrom(row).map(headingOf);
  if (missing.length === REQUIRED.length) {
    throw new Fault(`it has no header row with the columns ${listed(missing)}`);
  }
  if (missing.length > 0) {
    throw new Fault(`its header, in row ${row.number}, has no column for ${listed(missing)}`);
  }
  if (row.cells.findLastIndex(Boolean) >= MOST_COLUMNS) throw tooManyColumns();
  return readHeader(row);
}
