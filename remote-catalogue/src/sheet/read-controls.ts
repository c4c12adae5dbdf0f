import type { Controls } from '@porchlight/shared/drawings';
import type { RowReader } from './row-reader';

const COUNTS = [
  'modules',
  'switches',
  'twoWay',
  'powerSwitches',
  'fans',
  'sockets',
  'powerSockets',
] as const;

const CODE_LETTERS = {
  SW: 'switches',
  TW: 'twoWay',
  PS: 'powerSwitches',
  FN: 'fans',
  ST: 'sockets',
  PT: 'powerSockets',
} as const;

/** `ICT6M-4SW1FN1ST` is 6 modules, 4 switches, 1 fan and 1 socket. */
function spelledIn(code: string): Controls {
  const match = /(?<!\d)([1-9]\d?)M-((?:\d\d?(?:SW|TW|PS|FN|ST|PT))+)$/i.exec(code);
  if (!match) return {};
  const controls: Controls = { modules: Number(match[1]) };
  for (const [letters, column] of Object.entries(CODE_LETTERS)) {
    const count = new RegExp(`(\\d+)${letters}`, 'i').exec(match[2] ?? '')?.[1];
    if (count) controls[column] = Number(count);
  }
  return controls;
}

/** The row's counts. A row with none but its box's size takes them from its code, if that spells them. */
export function readControls(reader: RowReader, code: string): Controls {
  const counts = COUNTS.map((column) => [column, reader.count(column)] as const);
  const controls: Controls = Object.fromEntries(
    // A two-way count of 0 says "No" in the table. Any other 0 is the same as a blank.
    counts.filter(([column, count]) => (column === 'twoWay' ? count !== undefined : count)),
  );
  if ((controls.twoWay ?? 0) > (controls.switches ?? 0)) {
    reader.refuse('twoWay', 'it counts the switches that are two-way, so cannot exceed Switches');
  }
  const isCounted = Object.keys(controls).some((column) => column !== 'modules');
  return isCounted ? controls : { ...spelledIn(code), ...controls };
}
