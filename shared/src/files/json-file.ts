import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { Fault } from '../fault';
import { decodeText } from './decode-text';

/** Parses JSON that a person has edited: comments, trailing commas and a BOM do no harm. */
export function parseJsonFile(bytes: Uint8Array, name: string): unknown {
  const text = decodeText(bytes);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;

  const lines = text.slice(0, first.offset).split(/\r\n|\r|\n/);
  const column = (lines.at(-1)?.length ?? 0) + 1;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new Fault(`${name} is not valid JSON: ${cause} at line ${lines.length}, column ${column}`);
}
