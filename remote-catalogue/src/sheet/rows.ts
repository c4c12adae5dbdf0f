import { stripVTControlCharacters } from 'node:util';

/** A date is kept apart: no column takes one, so a spreadsheet has turned something into it. */
export type Cell = string | Date;

/** A row with something in it. */
export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

export function tidy(text: string): string {
  return stripVTControlCharacters(text)
    .normalize('NFC')
    .replace(/\r\n?|\v/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\u200b\u2060\ufeff]/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}

export function columnLetter(index: number): string {
  const before = index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '';
  return before + String.fromCharCode(65 + (index % 26));
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((index, letter) => (index + 1) * 26 + letter.charCodeAt(0) - 65, -1);
}
