import { Fault } from '@porchlight/shared/contract';
import { counted } from './report-wording';

export interface CellFault {
  row: number;
  /** Its letter in a spreadsheet. */
  column: string;
  heading: string;
  message: string;
}

export function describeCell({ row, column, heading, message }: CellFault): string {
  return `Row ${row}, column ${column}${heading && ` (${heading})`}: ${message}`;
}

/** A sheet that could be read, with cells to mend. */
export class SheetFault extends Fault {
  constructor(
    file: string,
    readonly faults: CellFault[],
  ) {
    super(
      [
        `${file} has ${counted(faults.length, 'fault')}:`,
        ...faults.map((fault) => `  - ${describeCell(fault)}`),
      ].join('\n'),
    );
  }
}
