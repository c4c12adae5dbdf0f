import { inflateSync } from 'node:zlib';

/** The drawing commands and font tables of a PDF that PDFKit wrote, unpacked. */
export function streamsOf(pdf: Uint8Array): string {
  const streams = Buffer.from(pdf)
    .toString('latin1')
    .matchAll(/\nstream\n(.*?)\nendstream/gs);
  const unpack = (packed = ''): string => inflateSync(Buffer.from(packed, 'latin1')).toString();
  return [...streams].map(([, packed]) => unpack(packed)).join('\n');
}

/** The characters that its embedded fonts print. */
export function lettersOf(pdf: Uint8Array): string {
  const tables = streamsOf(pdf).match(/beginbfrange.*?endbfrange/gs) ?? [];
  const units = tables
    .flatMap((table) => table.match(/\[.*?\]/gs))
    .join()
    .match(/[0-9a-f]{4}/g);
  return String.fromCharCode(...(units ?? []).map((unit) => parseInt(unit, 16)));
}
