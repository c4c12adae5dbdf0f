import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';
import { create, type Font } from 'fontkit';

export type Weight = 'regular' | 'bold';

/** Text that one font can print. */
export interface Run {
  text: string;
  font: Font;
}

export class UnprintableText extends Error {
  constructor(character: string, text: string) {
    const remedy = RIGHT_TO_LEFT.test(character) ? '' : ', or a .ttf or .otf font that has it,';
    super(
      `cannot print "${character}" in "${text}". Put your own PDF${remedy} in content.manuals.`,
    );
  }
}

const FIGTREE = {
  regular: '400Regular/Figtree_400Regular',
  bold: '600SemiBold/Figtree_600SemiBold',
};
const NOTO_SCRIPTS = [
  'latin',
  'latin-ext',
  'vietnamese',
  'greek',
  'cyrillic',
  'cyrillic-ext',
  'devanagari',
];

/** Signs that none of the fonts has, as they are typed without them. */
const TYPED: Record<string, string> = {
  '≤': '<=',
  '≥': '>=',
  '≈': '~',
  '≠': '!=',
  '→': '->',
  '←': '<-',
  '↔': '<->',
  '⌀': 'Ø',
  '∅': 'Ø',
  '⎓': 'DC',
  '✅': '✓',
  '❌': '✗',
  '\u2010': '-',
  '\u2011': '-',
};

/** PDFKit cannot order these scripts from right to left. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

function openFace(file: string): Font {
  try {
    const font = create(readFileSync(file));
    if ('hasGlyphForCodePoint' in font && font.numGlyphs > 0) return font;
  } catch (cause) {
    throw new Fault(`${file} is not a font that can be read`, { cause });
  }
  throw new Fault(`${file} must hold one font`);
}

/** The site's typeface, with Noto Sans and the maker's own fonts for the letters that it lacks. */
export class Fonts {
  /** The signs that were left out so far. */
  readonly dropped = new Set<string>();
  private readonly faces: Record<Weight, Font[]>;

  constructor(ownFonts: string[]) {
    const { resolve } = createRequire(join(__dirname, 'fonts.ts'));
    const own = ownFonts.map(openFace);
    const symbols = openFace(
      resolve('@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff'),
    );
    const facesOf = (weight: Weight, number: number): Font[] => [
      openFace(resolve(`@expo-google-fonts/figtree/${FIGTREE[weight]}.ttf`)),
      ...NOTO_SCRIPTS.map((script) =>
        openFace(resolve(`@fontsource/noto-sans/files/noto-sans-${script}-${number}-normal.woff`)),
      ),
      ...own,
      symbols,
    ];
    this.faces = { regular: facesOf('regular', 400), bold: facesOf('bold', 600) };
  }

  /** Throws `UnprintableText`, where PDFKit would print an empty box for a letter. */
  runsOf(text: string, weight: Weight): Run[] {
    const runs: Run[] = [];
    for (const character of [...text].flatMap((each) => [...this.printable(each, weight)])) {
      const last = runs.at(-1);
      const face = this.faceFor(character, weight);
      // Joiners and variation selectors only steer the letters beside them.
      if (last && /\p{Default_Ignorable_Code_Point}/u.test(character)) last.text += character;
      else if (!face || RIGHT_TO_LEFT.test(character)) throw new UnprintableText(character, text);
      else if (last?.font === face) last.text += character;
      else runs.push({ text: character, font: face });
    }
    return runs;
  }

  private faceFor(character: string, weight: Weight): Font | undefined {
    const point = character.codePointAt(0) ?? 0;
    return this.faces[weight].find((font) => font.hasGlyphForCodePoint(point));
  }

  /** The character or its plain form, such as °C for ℃. A mere sign is not worth losing a PDF for. */
  private printable(character: string, weight: Weight): string {
    if (this.faceFor(character, weight)) return character;
    const plain = TYPED[character] ?? character.normalize('NFKC');
    if ([...plain].every((each) => this.faceFor(each, weight))) return plain;
    if (/[\p{L}\p{N}]/u.test(character)) return character;
    if (!/\p{Default_Ignorable_Code_Point}/u.test(character)) this.dropped.add(character);
    return '';
  }
}
