import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/**
 * Editors and spreadsheets save UTF-8, UTF-16 or Windows-1252, and their bytes tell these apart. A
 * statistical detector such as chardet would guess, and read a short sheet's "Città" as "Cittą".
 */
export function encodingOf(start: Uint8Array, isValidUtf8 = isUtf8(start)): string {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return isValidUtf8 ? 'utf-8' : 'windows-1252';
}

/** Drops a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), encodingOf(bytes));
}
