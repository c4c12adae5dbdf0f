import { readFileSync, statSync } from 'node:fs';
import { Fault } from '../../both/contract/fault';

const MOST_BYTES = 1024 * 1024;

/** Reads a file that a person writes. A far larger one is a mistake, and would exhaust the memory. */
export function readSmallFile(path: string): Buffer {
  if (statSync(path).size > MOST_BYTES) {
    throw new Fault(`${path} is larger than 1 MB, which is the limit`);
  }
  return readFileSync(path);
}
