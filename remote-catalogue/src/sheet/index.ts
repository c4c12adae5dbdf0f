// What the command needs of the catalogue, for `init`, `doctor` and `catalogue check`. For Node.
export { checkCatalogue } from '../release/build-content';
export { SheetFault } from './faults';
export { readSheet, type Sheet } from './read-sheet';
export { counted } from './report-wording';
export { SAMPLE_SHEET } from './sheet-path';
