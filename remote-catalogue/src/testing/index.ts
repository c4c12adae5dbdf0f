export { blankPdf } from './blank-pdf';
export { textOf } from './pdf-text';
