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
const MARGIN = 11;

const repeat = (fitting: Fitting, count = 0): Fitting[] => Array<Fitting>(count).fill(fitting);

export function keysOf({ switches = 0, twoWay = 0, powerSwitches }: Controls): Fitting[] {
  const twoWayKeys = Math.min(twoWay, switches);
  return [
    ...repeat('switch', switches - twoWayKeys),
    ...repeat('twoWay', twoWayKeys),
    ...repeat('powerSwitch', powerSwitches),
  ];
}

function widthOf([fitting]: Column): number {
  if (fitting === 'socket' || fitting === 'powerSocket') return 52;
  return fitting === 'fan' ? 48 : 27;
}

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

function placeRow(row: Column[], room: number, y: number): Placement[] {
  const scale = Math.min(1, room / spanOf(row));
  const gap = (room - spanOf(row) * scale) / (row.length + 1);
  return row.flatMap((column, index) => {
    const before = spanOf(row.slice(0, index)) + widthOf(column) / 2;
    const x = Math.round(-room / 2 + gap * (index + 1) + before * scale);
    return column.map((fitting, level) => ({
      fitting,
      x,
      y: y + (level - (column.length - 1) / 2) * KEY_PITCH,
      scale: Math.floor(scale * 100) / 100,
    }));
  });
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
    placements: rows.flatMap((row, index) =>
      placeRow(row, room, (index - (rowCount - 1) / 2) * ROW_PITCH),
    ),
  };
}
