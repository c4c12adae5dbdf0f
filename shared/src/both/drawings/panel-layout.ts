import type { Controls } from './device';

export type Fitting = 'switch' | 'twoWay' | 'powerSwitch' | 'fan' | 'socket' | 'powerSocket';

export interface Placement {
  fitting: Fitting;
  x: number;
  y: number;
  scale: number;
}

/** In millimetres, from the plate's centre. */
export interface PanelLayout {
  width: number;
  height: number;
  placements: Placement[];
}

/** Fittings that stand one above the other. */
type Column = Fitting[];

/** Usual widths of modular cover plates, by the modules in a row. */
const PLATE_WIDTHS = [88, 88, 88, 118, 148, 184, 220, 234, 248];
const PLATE_HEIGHT = 88;
const ROW_PITCH = 70;
const KEY_PITCH = 29;
const KEY_WIDTH = 26;
const LARGE_WIDTH = 52;
const MARGIN = 11;

const repeat = (fitting: Fitting, count = 0): Fitting[] => Array<Fitting>(count).fill(fitting);

function keysOf({ switches = 0, twoWay = 0, powerSwitches }: Controls): Fitting[] {
  const twoWayKeys = Math.min(twoWay, switches);
  return [
    ...repeat('switch', switches - twoWayKeys),
    ...repeat('twoWay', twoWayKeys),
    ...repeat('powerSwitch', powerSwitches),
  ];
}

const isLarge = ([fitting]: Column): boolean =>
  fitting === 'fan' || fitting === 'socket' || fitting === 'powerSocket';

const widthOf = (column: Column): number => (isLarge(column) ? LARGE_WIDTH : KEY_WIDTH);

const spanOf = (row: Column[]): number => row.reduce((sum, column) => sum + widthOf(column), 0);

function inPairs(keys: Fitting[]): Column[] {
  return keys.flatMap((_, index) => (index % 2 ? [] : [keys.slice(index, index + 2)]));
}

/** Deals the columns out, widest first, so that the rows come out equally full. */
function fillRows(columns: Column[], count: number): Column[][] {
  const rows = Array.from({ length: count }, (): Column[] => []);
  for (const column of [...columns].reverse()) {
    const emptiest = rows.reduce((best, row) => (spanOf(row) <= spanOf(best) ? row : best));
    emptiest.unshift(column);
  }
  return rows;
}

/** Keys start at the left and large fittings end at the right, so that the rows line up. */
function place(rows: Column[][], room: number): Placement[] {
  const stretch = room / Math.max(...rows.map(spanOf));
  const scale = Math.min(1, Math.floor(stretch * 100) / 100);
  return rows.flatMap((row, rowIndex) =>
    row.flatMap((column, index) => {
      const slack = isLarge(column) ? room - spanOf(row) * stretch : 0;
      const offset = (spanOf(row.slice(0, index)) + widthOf(column) / 2) * stretch;
      const middle = (rowIndex - (rows.length - 1) / 2) * ROW_PITCH;
      return column.map((fitting, level) => ({
        fitting,
        x: Math.round(slack + offset - room / 2),
        y: middle + (level - (column.length - 1) / 2) * KEY_PITCH,
        scale,
      }));
    }),
  );
}

export function layOutPanel(controls: Controls): PanelLayout {
  const keys = keysOf(controls);
  const large = [
    ...repeat('fan', controls.fans),
    ...repeat('socket', controls.sockets),
    ...repeat('powerSocket', controls.powerSockets),
  ].map((fitting) => [fitting]);
  const modules = controls.modules ?? Math.max(2, Math.ceil(keys.length / 2) + 2 * large.length);
  const rowCount = Math.ceil(modules / 8);
  const width = PLATE_WIDTHS[Math.ceil(modules / rowCount)] ?? PLATE_HEIGHT;
  const room = width - 2 * MARGIN;

  const sideBySide = [...keys.map((key) => [key]), ...large];
  const fitsSideBySide = keys.length <= 3 && spanOf(sideBySide) <= room;
  const rows = fillRows(fitsSideBySide ? sideBySide : [...inPairs(keys), ...large], rowCount);
  return {
    width,
    height: PLATE_HEIGHT + (rowCount - 1) * ROW_PITCH,
    placements: place(rows, room),
  };
}
