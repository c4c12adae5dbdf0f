import type { Controls } from '@porchlight/shared/drawings';
import { ENGLISH_HEADINGS } from './headings';
import { listed } from './report-wording';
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
export function readControls(
  reader: RowReader,
  code: string,
): { controls: Controls; isWhole: boolean } {
  const counts = COUNTS.map((column) => [column, reader.count(column)] as const);
  const stated: Controls = Object.fromEntries(
    // A two-way count of 0 says "No" in the table. Any other 0 is the same as a blank.
    counts.filter(([column, count]) => (column === 'twoWay' ? count !== undefined : count)),
  );
  if ((stated.twoWay ?? 0) > (stated.switches ?? 0)) {
    reader.refuse('twoWay', 'it counts the switches that are two-way, so cannot exceed Switches');
  }
  const isCounted = Object.keys(stated).some((column) => column !== 'modules');
  const spelt = spelledIn(code);
  const controls = isCounted ? stated : { ...spelt, ...stated };
  const others = counts
    .filter(([column, count]) => spelt[column] && spelt[column] !== (count ?? controls[column]))
    .map(([column]) => `${ENGLISH_HEADINGS.nameOf(column)} ${spelt[column]}`);
  if (others.length > 0) {
    reader.warn('code', `"${code}" spells ${listed(others)}, which the row's counts do not say`);
  }
  return { controls, isWhole: others.length === 0 };
}
