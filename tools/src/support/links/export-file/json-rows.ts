import { Fault, messageOf } from '@porchlight/shared/contract';
import { LONGEST_ROW } from '@porchlight/shared/files';
import { cellsAt, layoutOf, type Row } from './columns';
import type { TextFile } from './text-file';

// A last \r waits for the next piece, which may begin with its \n.
const LINE_END = /\r\n|\n|\r(?!$)/;
const BLANK_OR_COMMENT = /^($|#|\/\/)/;

function readLine(line: string, number: number): Row {
  let value: unknown;
  try {
    value = JSON.parse(line.replace(/,$/, ''));
  } catch {
    // The parser's own message quotes the line, token and all.
    return { number, problem: 'it is not valid JSON' };
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return { number, problem: 'it is not a JSON object' };
  }
  try {
    return { number, cells: cellsAt(layoutOf(Object.keys(value)), Object.values(value)) };
  } catch (error) {
    return { number, problem: `it ${messageOf(error)}` };
  }
}

async function* linesOf(file: TextFile): AsyncGenerator<[string, number]> {
  let unfinished = '';
  let number = 1;
  for await (const piece of file.pieces()) {
    const lines = (unfinished + piece).split(LINE_END);
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield [line.trim(), number++];
    if (unfinished.length > LONGEST_ROW) {
      throw new Fault(`row ${number} is longer than ${LONGEST_ROW} characters`);
    }
  }
  yield [unfinished.trim(), number];
}

export async function* jsonRows(file: TextFile): AsyncGenerator<Row> {
  for await (const [line, number] of linesOf(file)) {
    if (!BLANK_OR_COMMENT.test(line)) yield readLine(line, number);
  }
}
