import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Tells UTF-16 from 8-bit text by a file's first bytes, with or without a byte order mark. */
export function utf16Of(start: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** Reads text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252. Drops a BOM. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  return iconv.decode(Buffer.from(bytes), encoding);
}
