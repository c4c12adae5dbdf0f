import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { widerForms } from '@porchlight/shared/contract';

export const SOFT_HYPHEN = '\u00ad';

/** Puts soft hyphens between a word's syllables. */
export type Hyphenate = (word: string) => string;

const load = createRequire(join(__dirname, 'word-breaks.ts'));
const graphemes = new Intl.Segmenter('en');

/** By TeX's patterns for the language, which are loaded when a word first needs them. */
export function hyphenationIn(language: string): Hyphenate {
  const folder = widerForms(language)
    .map((tag) => join(dirname(load.resolve('hyphen')), tag.toLowerCase()))
    .find(existsSync);
  return (word) =>
    folder ? (load(folder) as { hyphenateSync: Hyphenate }).hyphenateSync(word) : word;
}

/** Cuts a word no finer than it must to fit. A piece that ends in a soft hyphen shows it at a line's end. */
export function piecesOf(
  word: string,
  fits: (piece: string) => boolean,
  hyphenate: Hyphenate,
): string[] {
  const cuts = [
    (text: string) => text.split(/(?<=[-/\u00ad])/),
    (text: string) =>
      text.replace(/[\p{L}\p{M}]+/gu, (letters) => hyphenate(letters)).split(/(?<=\u00ad)/),
    (text: string) =>
      Array.from(graphemes.segment(text), ({ segment }) => segment).flatMap((letter, at, all) => {
        const next = all[at + 1] ?? '';
        if (letter === SOFT_HYPHEN) return [];
        // A hyphen inside a code, or in a script without them, would be misread.
        return next === SOFT_HYPHEN || /^\p{Ll}{2}$/u.test(letter + next)
          ? letter + SOFT_HYPHEN
          : letter;
      }),
  ];
  return cuts.reduce(
    (pieces, cut) => pieces.flatMap((piece) => (fits(piece) ? piece : cut(piece))),
    [word],
  );
}
