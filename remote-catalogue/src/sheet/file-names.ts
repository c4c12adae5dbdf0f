import { spellingsOf } from '@porchlight/shared/language';

// The names by which a row may mean a file. No name leads two different models to one file.

const NOT_IN_FILE_NAMES = /[\s/\\:*?"<>|]+/g;

/** As typed, and then on plain keys: `Weiß/Gold` is also `weiss-gold` and `weiss_gold`. */
export function fileNamesFor(text: string): string[] {
  const names = [text.toLowerCase(), ...spellingsOf(text)].flatMap((spelling) => [
    spelling,
    ...['-', '_'].map((sign) => spelling.replace(NOT_IN_FILE_NAMES, sign)),
  ]);
  return [...new Set(names)];
}

/** A path may start anywhere on the maker's machine, so also without its first folders. */
export function endsOfPath(path: string): string[] {
  const steps = path
    .toLowerCase()
    .split(/[\\/]+/)
    .filter((step) => step !== '.');
  return steps.map((_, first) => steps.slice(first).join('/'));
}

/**
 * Gives a text's names, without those that another of `texts` has too. Its first name is always
 * its own: beside the code `A-1`, the file `A-1.pdf` is never the manual of `A/1`.
 */
export function unsharedNames(
  texts: string[],
  namesOf: (text: string) => string[],
): (text: string) => string[] {
  const owners = new Map<string, Set<string | undefined>>();
  for (const names of texts.map(namesOf)) {
    for (const name of names) owners.set(name, (owners.get(name) ?? new Set()).add(names[0]));
  }
  return (text) =>
    namesOf(text).filter((name, place) => place === 0 || owners.get(name)?.size === 1);
}
