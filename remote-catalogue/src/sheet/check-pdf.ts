import { readFileSync } from 'node:fs';
import { Fault } from '@porchlight/shared/contract';

/** A PDF made for the web also has one near its start, which points to 0. */
const ENDING = /^startxref\s+0*[1-9]\d*\s+%%EOF/;

/** A whole PDF ends by saying where its index is. A viewer may add padding, but no object. */
export function checkPdf(file: string): void {
  const bytes = readFileSync(file);
  if (!bytes.subarray(0, 1024).includes('%PDF-')) throw new Fault(`${file} is not a PDF`);
  const end = bytes.subarray(Math.max(0, bytes.lastIndexOf('startxref')));
  if (!ENDING.test(end.toString('latin1', 0, 100)) || end.includes(' obj')) {
    throw new Fault(`${file} is cut short; save or copy it again`);
  }
}
