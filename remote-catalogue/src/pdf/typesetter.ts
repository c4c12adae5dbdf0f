import type { Fonts, Run, Weight } from './fonts';
import { piecesOf, SOFT_HYPHEN, type Hyphenate } from './word-breaks';

export interface TextStyle {
  size: number;
  colour: string;
  weight?: Weight;
  /** The most lines to print. Longer text ends in an ellipsis. */
  lines?: number;
}

const HEADLINE_SIZE = 20;

/** A soft hyphen shows only at the end of a line. */
const atLineEnd = (text: string): string =>
  text
    .trimEnd()
    .replace(/\u00ad$/, '-')
    .replaceAll(SOFT_HYPHEN, '');

/** Wraps and prints text that may need several fonts in one line, which PDFKit's own cannot. */
export class Typesetter {
  private readonly widths = new Map<string, number>();

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
    private readonly hyphenate: Hyphenate,
  ) {}

  static lineHeight({ size }: TextStyle): number {
    return size * (size < HEADLINE_SIZE ? 1.4 : 1.2);
  }

  widthOf(text: string, { size, weight = 'regular' }: TextStyle): number {
    const key = `${size} ${weight} ${text}`;
    const width =
      this.widths.get(key) ??
      this.fonts
        .runsOf(text, weight)
        .reduce((sum, run) => sum + this.select(run, size).widthOfString(run.text), 0);
    this.widths.set(key, width);
    return width;
  }

  wrap(text: string, width: number, style: TextStyle): string[] {
    const lines = text
      .split('\n')
      .flatMap((paragraph) => this.wrapParagraph(paragraph, width, style));
    if (!style.lines || lines.length <= style.lines) return lines;
    return [...lines.slice(0, style.lines - 1), `${lines[style.lines - 1]}…`];
  }

  heightOf(text: string, width: number, style: TextStyle): number {
    return this.wrap(text, width, style).length * Typesetter.lineHeight(style);
  }

  printLine(line: string, [x, y]: [number, number], style: TextStyle): void {
    const { size, colour, weight = 'regular' } = style;
    let left = x;
    const runs = this.fonts.runsOf(line, weight);
    for (const run of runs) {
      this.select(run, size).fillColor(colour);
      this.pdf.text(run.text, left, y + size, { lineBreak: false, baseline: 'alphabetic' });
      if (run !== runs.at(-1)) left += this.pdf.widthOfString(run.text);
    }
  }

  /** Returns the position below the text. */
  print(text: string, [x, y, width]: [number, number, number], style: TextStyle): number {
    const lines = this.wrap(text, width, style);
    const height = Typesetter.lineHeight(style);
    lines.forEach((line, index) => this.printLine(line, [x, y + index * height], style));
    return y + lines.length * height;
  }

  /** PDFKit takes an opened font, though its types lack that. It saves parsing one for each PDF. */
  private select({ font }: Run, size: number): PDFKit.PDFDocument {
    return this.pdf.font(font as unknown as Buffer, size);
  }

  private wrapParagraph(text: string, width: number, style: TextStyle): string[] {
    const widthAtEnd = (piece: string): number => this.widthOf(atLineEnd(piece), style);
    const fits = (piece: string): boolean => widthAtEnd(piece) <= width;
    const lines: string[] = [];
    let room = 0;
    for (const word of text.split(/(?<= )/)) {
      for (const piece of piecesOf(word, fits, this.hyphenate)) {
        if (lines.length === 0 || widthAtEnd(piece) > room) {
          lines.push('');
          room = width;
        }
        lines[lines.length - 1] += piece;
        room -= this.widthOf(piece.replaceAll(SOFT_HYPHEN, ''), style);
      }
    }
    return lines.map(atLineEnd);
  }
}
