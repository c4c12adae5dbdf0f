import { inflateSync } from 'node:zlib';

const latin1 = (pdf: Uint8Array): string => Buffer.from(pdf).toString('latin1');

function streamsIn(pdf: Uint8Array, filter: string): Buffer[] {
  const streams = latin1(pdf).matchAll(/ obj\n((?:(?!endobj).)*?)\nstream\n(.*?)\nendstream/gs);
  return [...streams]
    .filter(([, about]) => about?.includes(filter))
    .map(([, , bytes = '']) => Buffer.from(bytes, 'latin1'));
}

/** The drawing commands and font tables of a PDF that PDFKit wrote, unpacked. */
export function streamsOf(pdf: Uint8Array): string {
  return streamsIn(pdf, 'FlateDecode')
    .map((packed) => inflateSync(packed).toString('latin1'))
    .join('\n');
}

export function jpegsOf(pdf: Uint8Array): Buffer[] {
  return streamsIn(pdf, 'DCTDecode');
}

/** What it prints, with a line end after each run of one font. */
export function textOf(pdf: Uint8Array): string {
  const source = latin1(pdf);
  const objectAt = (id = ''): string => source.slice(source.indexOf(`\n${id} 0 obj\n`));
  const lettersOf = (font = ''): string[] => {
    const id = new RegExp(`/${font} (\\d+) 0 R`).exec(source)?.[1];
    const map = /\/ToUnicode (\d+)/.exec(objectAt(id).split('endobj')[0] ?? '')?.[1];
    const [table] = map ? streamsIn(Buffer.from(objectAt(map), 'latin1'), 'FlateDecode') : [];
    const ranges = table ? (String(inflateSync(table)).match(/\[.*?\]/gs) ?? []) : [];
    return (ranges.join().match(/<.*?>/g) ?? []).map((units) =>
      String.fromCharCode(...(units.match(/\w{4}/g) ?? []).map((unit) => parseInt(unit, 16))),
    );
  };
  const fonts = new Map<string | undefined, string[]>();
  const runs = [...streamsOf(pdf).matchAll(/\/(F\d+) [\d.]+ Tf\n(.*?)\nET/gs)];
  const lines = runs.map(([, font, shown = '']) => {
    const letters = fonts.get(font) ?? lettersOf(font);
    fonts.set(font, letters);
    const glyphs = (shown.match(/<\w+>/g) ?? []).join().match(/\w{4}/g) ?? [];
    return glyphs.map((glyph) => letters[parseInt(glyph, 16)] ?? '').join('');
  });
  return lines.join('\n');
}
