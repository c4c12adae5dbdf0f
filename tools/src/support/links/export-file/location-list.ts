import { Fault } from '@porchlight/shared/contract';

const SEPARATOR = /[,;|\r\n]/;
const BRACKETED = /^(?:\[(.*)\]|\{(.*)\})$/s;
const QUOTED = /^(["'])(.*)\1$/s;

function unclear(): Fault {
  return new Fault('its locations are unclear; write them as a JSON list, such as ["a","b"]');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `a,b`, `a; b`, `a|b`, one a line, PostgreSQL's `{a,b}` or Python's `['a', 'b']`. */
function splitList(text: string): string[] {
  const [, square, curly] = BRACKETED.exec(text) ?? [];
  const items = (square ?? curly ?? text).split(SEPARATOR).map((item) => item.trim());
  return items.filter(Boolean).map((item) => {
    const quoted = QUOTED.exec(item)?.[2];
    // A space may part two ids or lie within one. A stray quote or bracket is a list cut short.
    if (quoted === undefined ? /[\s"'[\]{}]/.test(item) : /["']/.test(quoted)) throw unclear();
    return quoted ?? item;
  });
}

function idOf(item: unknown): string {
  if (typeof item === 'string' || Number.isSafeInteger(item)) return String(item);
  throw unclear();
}

/** The location ids in a cell or a JSON value. It refuses a form that could mean two things. */
export function locationIdsIn(value: unknown): string[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value.map(idOf);
  if (typeof value === 'object') {
    // Firebase keeps a set as a map from each id to true, or to the location itself.
    return Object.entries(value).flatMap(([id, entry]) => {
      if (typeof entry !== 'boolean' && typeof entry !== 'object') throw unclear();
      return entry ? [id] : [];
    });
  }
  const text = idOf(value).trim();
  const parsed = BRACKETED.test(text) ? parseJson(text) : undefined;
  return parsed === undefined ? splitList(text) : locationIdsIn(parsed);
}
