import { Fault } from '@porchlight/shared/contract';
import { squashed } from '@porchlight/shared/files';

/** Each column's headings, the surest first: beside a "refresh token", a "token" is ignored. */
const HEADINGS = {
  assistant: ['assistant', 'voice assistant', 'platform', 'client id', 'client', 'provider'],
  userId: ['user id', 'uid', 'firebase uid', 'local id', 'user'],
  token: ['refresh token', 'token'],
  locations: ['locations', 'location ids', 'location id', 'location'],
} as const;

export type Column = keyof typeof HEADINGS;

export interface Layout extends Record<Column, number> {
  /** The heading is singular, as in the export of a join, which has a row for each location. */
  isPerLocation: boolean;
}

export type Cells = Record<Column, unknown> & Pick<Layout, 'isPerLocation'>;

/** A row or line of the file, numbered as a spreadsheet or an editor shows it. */
export type Row = { number: number } & ({ cells: Cells } | { problem: string });

const COLUMNS = Object.keys(HEADINGS) as Column[];
const KEYS = COLUMNS.map((column) => HEADINGS[column].map(squashed));

/** For each column, all the places where its surest heading stands. */
function placesIn(headings: string[]): number[][] {
  const given = headings.map(squashed);
  return KEYS.map((keys) => {
    const surest = keys.find((key) => given.includes(key));
    return given.flatMap((key, position) => (key === surest ? [position] : []));
  });
}

export function knownColumnsIn(headings: string[]): number {
  return placesIn(headings).filter((places) => places.length > 0).length;
}

export function isHeader(headings: string[]): boolean {
  return knownColumnsIn(headings) === COLUMNS.length;
}

/** Finds each column. A fault names only our own headings, since the row may be data. */
export function layoutOf(headings: string[]): Layout {
  const places = placesIn(headings);
  const named = (matches: (count: number) => boolean): string =>
    COLUMNS.filter((_, index) => matches(places[index]?.length ?? 0))
      .map((column) => `"${HEADINGS[column][0]}"`)
      .join(', ');
  const missing = named((count) => count === 0);
  if (missing) throw new Fault(`has no ${missing}`);
  const repeated = named((count) => count > 1);
  if (repeated) throw new Fault(`has ${repeated} more than once`);

  const [assistant = 0, userId = 0, token = 0, locations = 0] = places.flat();
  const isPerLocation = !squashed(headings[locations]).endsWith('s');
  return { assistant, userId, token, locations, isPerLocation };
}

export function cellsAt(layout: Layout, values: unknown[]): Cells {
  return {
    assistant: values[layout.assistant],
    userId: values[layout.userId],
    token: values[layout.token],
    locations: values[layout.locations],
    isPerLocation: layout.isPerLocation,
  };
}
