import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import { Fault } from '../../both/contract/fault';
import { decodeText } from './decode-text';

const OPTIONS = { allowTrailingComma: true };
const DEEPEST = 64;

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** The parser calls itself for each level, so this must stop it before the stack does. */
function refuseDeepNesting(text: string, name: string): void {
  let depth = 0;
  const enter = (): void => {
    if (++depth > DEEPEST) {
      throw new Fault(`${name} is nested more than ${DEEPEST} levels deep, which is the limit`);
    }
  };
  const leave = (): void => void depth--;
  const visitor = { onObjectBegin: enter, onArrayBegin: enter };
  visit(text, { ...visitor, onObjectEnd: leave, onArrayEnd: leave }, OPTIONS);
}

/** A parser would keep the second and silently drop the first. */
function refuseRepeatedKeys(text: string, name: string): void {
  const open: Set<string>[] = [];
  const onObjectProperty = (key: string, offset: number): void => {
    if (open.at(-1)?.has(key))
      throw new Fault(`${name} has "${key}" twice, at ${placeOf(text, offset)}`);
    open.at(-1)?.add(key);
  };
  const onObjectBegin = (): void => void open.push(new Set());
  visit(text, { onObjectBegin, onObjectProperty, onObjectEnd: () => void open.pop() }, OPTIONS);
}

/** Parses JSON that a person has edited: comments, trailing commas and a BOM do no harm. */
export function parseJsonFile(bytes: Uint8Array, name: string): unknown {
  const text = decodeText(bytes);
  refuseDeepNesting(text, name);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, OPTIONS);
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new Fault(`${name} is not valid JSON: ${cause} at ${placeOf(text, first.offset)}`);
  }
  refuseRepeatedKeys(text, name);
  return value;
}
