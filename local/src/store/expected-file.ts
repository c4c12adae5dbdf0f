// A file that has gone missing looks like a new data folder's, so a note beside it tells them apart.
import { existsSync, writeFileSync } from 'node:fs';
import { Fault } from '@porchlight/shared/contract';

function noteOf(path: string): string {
  return `${path}.expected`;
}

/** From now on, the data folder is refused without this file or folder. */
export function markExpected(path: string): void {
  if (!existsSync(noteOf(path))) writeFileSync(noteOf(path), '');
}

/** `loss` says what the user would be left with, such as "with no links". */
export function remedyFor(path: string, loss: string): string {
  return `Restore it from a backup, or delete both ${path} and ${noteOf(path)} to go on ${loss}.`;
}

/** False only where it never was. */
export function existsAsExpected(path: string, loss: string): boolean {
  const isExpected = existsSync(noteOf(path));
  if (existsSync(path)) return true;
  if (isExpected) throw new Fault(`${path} is missing. ${remedyFor(path, loss)}`);
  return false;
}
