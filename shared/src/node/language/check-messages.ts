import { closest, distance } from 'fastest-levenshtein';
import { PLACEHOLDER } from '../../both/language/language';

export type Messages = Record<string, string>;

const ALWAYS_FILLED = ['brand', 'assistant'];

function suggestionFor(name: string, allowed: string[]): string | undefined {
  const nearest = closest(name, allowed);
  const isNear =
    distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3);
  return isNear ? nearest : undefined;
}

function placeholdersIn(message: string): string[] {
  return [...message.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

function placeholderFaults(message: string, original: string): string[] {
  const needed = placeholdersIn(original).filter((name) => !ALWAYS_FILLED.includes(name));
  const allowed = [...needed, ...ALWAYS_FILLED];
  const used = placeholdersIn(message);

  const unknown = used
    .filter((name) => !allowed.includes(name))
    .map((name) => {
      const suggestion = suggestionFor(name, allowed);
      const hint = suggestion
        ? `Did you mean {${suggestion}}?`
        : `Allowed here: ${allowed.map((each) => `{${each}}`).join(', ')}`;
      return `unknown placeholder {${name}}. ${hint}`;
    });
  if (unknown.length > 0) return unknown;
  if (/[{}]/.test(message.replace(PLACEHOLDER, ''))) {
    return ['has a stray brace. Write a placeholder as {brand}'];
  }
  return needed.filter((name) => !used.includes(name)).map((name) => `must contain {${name}}`);
}

/** What is wrong with one text, judged against the English ones. */
export function messageFaults(
  [key, message]: [string, unknown],
  english: Messages,
  otherKeys: readonly string[] = [],
): string[] {
  // Other languages have plural forms that English lacks.
  const inEnglish = key.replace(/\.(zero|two|few|many)$/, '.other');
  const original = Object.hasOwn(english, inEnglish) ? english[inEnglish] : undefined;
  if (original === undefined) {
    const keys = [...Object.keys(english), ...otherKeys];
    const suggestion = suggestionFor(key, keys);
    const hint = suggestion
      ? `Did you mean "${suggestion}"?`
      : 'docs/language.md says where the keys are';
    return [`unknown key. ${hint}`];
  }
  if (typeof message !== 'string' || message.trim() === '') {
    return [`must be some text in quotes (found ${JSON.stringify(message)})`];
  }
  return placeholderFaults(message, original);
}
