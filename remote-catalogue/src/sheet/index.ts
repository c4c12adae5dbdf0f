// What the command needs of the catalogue, for `init`, `doctor` and `catalogue check`. For Node.
export { counted } from '../product/wording';
export { SheetFault } from './faults';
export { readSheet, type Sheet } from './read-sheet';
export { SAMPLE_SHEET } from './sheet-path';
