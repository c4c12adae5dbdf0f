import { Fault } from '@porchlight/shared/contract';

export const MOST_ROWS = 5000;
export const MOST_BYTES = 20 * 1024 * 1024;
export const MOST_COLUMNS = 500;
export const LONGEST_CELL = 5000;

export function tooManyRows(): Fault {
  return new Fault('it has more than 5,000 rows, which is the limit');
}

export function tooManyColumns(): Fault {
  return new Fault('it has more than 500 columns, which is the limit');
}

export function tooManyBytes(): Fault {
  return new Fault('it is larger than 20 MB unpacked, which is the limit');
}
