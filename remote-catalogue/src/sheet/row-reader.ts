import { squashed } from '@porchlight/shared/files';
import type { Column, Header } from './columns';
import type { CellFault } from './faults';
import { LONGEST_CELL } from './limits';
import { columnLetter, type Row } from './rows';

// Spreadsheets save TRUE and FALSE in their own language.
const YES = ['yes', 'y', 'true', '1', 'x', '✓', 'ja', 'wahr', 'oui', 'vrai', 'sí', 'verdadero'];
const NO = ['no', 'n', 'false', '0', 'nein', 'falsch', 'non', 'faux', 'falso'];
const NOTHING = /^([-–—]|n\/a)$/i;
const FORMULA_ERROR =
  /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|FIELD!|UNKNOWN!|ERROR.*)$/;
const LARGEST_COUNT = 48;

export function yesOrNo(text: string): boolean | undefined {
  const word = text.toLowerCase();
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : undefined;
}

/** Reads a row's cells by column. A bad cell is noted in `faults`, and reads as blank. */
export class RowReader {
  readonly faults: CellFault[] = [];
  /** These do not stop a release. */
  readonly warnings: CellFault[] = [];

  constructor(
    readonly row: Row,
    readonly header: Header,
  ) {}

  /** Keeps a cell's first fault only, since the others follow from it. */
  refuse(at: Column | number, message: string): undefined {
    const fault = this.about(at, message);
    if (!this.faults.some(({ column }) => column === fault.column)) this.faults.push(fault);
  }

  warn(at: Column, message: string): undefined {
    this.warnings.push(this.about(at, message));
  }

  lines(at: Column | number): string | undefined {
    const cell = this.row.cells[this.positionOf(at) ?? -1];
    if (typeof cell === 'object') return this.refuse(at, cell.fault);
    if (!cell || NOTHING.test(cell)) return undefined;
    if (FORMULA_ERROR.test(cell)) return this.refuse(at, `its formula failed with ${cell}`);
    if (cell.length > LONGEST_CELL) return this.refuse(at, 'it has more than 5,000 characters');
    return cell;
  }

  text(at: Column | number): string | undefined {
    return this.lines(at)?.replace(/\s+/g, ' ');
  }

  required(column: Column): string | undefined {
    return this.text(column) ?? this.refuse(column, 'it is empty, and every model needs one');
  }

  flag(column: Column): boolean | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    return yesOrNo(text) ?? this.refuse(column, `"${text}" is not yes or no`);
  }

  count(column: Column): number | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    const typed = String(this.row.numbers?.[this.positionOf(column) ?? -1] ?? text);
    // As 4, 4.0, 4,00 or 4.00E+00, but not 1.000, which may be a thousand.
    const digits = /^'?(\d+(?:[.,]\d{1,2}|(?:[.,]\d+)?e\+?\d+)?)$/i.exec(typed.normalize('NFKC'));
    const count = Number(digits?.[1]?.replace(',', '.'));
    if (Number.isInteger(count) && count <= LARGEST_COUNT) return count;
    return this.refuse(column, `"${typed}" is not a whole number from 0 to ${LARGEST_COUNT}`);
  }

  /** The choice that `text` names, in any case. */
  choose<T extends string>(column: Column, text: string, choices: readonly T[]): T | undefined {
    const choice = choices.find((name) => squashed(name) === squashed(text));
    return choice ?? this.refuse(column, `unknown ${column} "${text}"; use ${choices.join(', ')}`);
  }

  private about(at: Column | number, message: string): CellFault {
    const position = this.positionOf(at) ?? 0;
    const cell = this.header.row.cells[position];
    const heading = typeof cell === 'string' ? cell : '';
    return { row: this.row.number, column: columnLetter(position), heading, message };
  }

  private positionOf(at: Column | number): number | undefined {
    return typeof at === 'number' ? at : this.header.positions[at];
  }
}
