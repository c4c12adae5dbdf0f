import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import { Fault, messageOf } from '../../both/contract/fault';
import { decodeText } from '../files/decode-text';
import { cached } from './cache';
import { publicSvg } from './public-svg';

const MOST_BYTES = 100 * 1024 * 1024;
const CLEAR = '#0000';
/** The longest side that WebP allows. */
const FULL_SIZE = { width: 16383, height: 16383 };
/** As in a browser. At the library's own 72, a drawing sized in millimetres loses its edges. */
const PIXELS_AN_INCH = 96;
const EMBEDDED = /data:(?:image|img)\/[\w.+-]+(?:;[\w=-]+)*;base64,([\w+/=\s]+)/gi;

/** How to make one file of a picture. */
export interface Recipe {
  format: 'webp' | 'jpeg' | 'png';
  /** The frame that it is fitted into. */
  width: number;
  height: number;
  /** Fills the whole frame, and keeps this margin free. */
  margin?: number;
  /** What shows through it. Without one, it stays transparent. */
  ground?: string;
}

const hashOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 20);

/** An XML file starts with a tag, in any of the encodings that editors use. */
const isMarkup = (bytes: Buffer): boolean =>
  /^\s*</.test(bytes.toString('latin1', 0, 200).replace(/[\0\xef\xbb\xbf\xfe\xff]/g, ''));

/** A maker's picture or one of our drawings. What it is goes by its content, never by its name. */
export class Picture {
  readonly isSvg: boolean;
  /** Names its content. */
  readonly id: string;

  constructor(
    private readonly bytes: Buffer,
    private readonly name: string,
  ) {
    this.isSvg = isMarkup(bytes);
    this.id = hashOf(bytes);
  }

  static open(file: string): Picture {
    if (statSync(file).size > MOST_BYTES) {
      throw new Fault(`${file} is larger than 100 MB, which is the limit`);
    }
    return new Picture(readFileSync(file), file);
  }

  /** Its width for a height of 1, when it stands upright. */
  async ratio(): Promise<number> {
    const { autoOrient } = await this.read((image) => image.metadata());
    return autoOrient.width / autoOrient.height;
  }

  /** Upright, in sRGB, and with none of the camera's metadata. */
  render(recipe: Recipe): Promise<Buffer> {
    const { format, width, height, margin, ground } = recipe;
    const key = `${this.id}-${hashOf(JSON.stringify([recipe, PIXELS_AN_INCH, sharp.versions.sharp]))}.${format}`;
    const fit = (image: Sharp): Sharp =>
      margin === undefined
        ? image.resize(width, height, { fit: 'inside', withoutEnlargement: !this.isSvg })
        : image
            .resize(width - 2 * margin, height - 2 * margin, {
              fit: 'contain',
              background: ground ?? CLEAR,
            })
            .extend({
              top: margin,
              bottom: margin,
              left: margin,
              right: margin,
              background: ground ?? CLEAR,
            });
    const encode = (image: Sharp): Promise<Buffer> =>
      fit(image.autoOrient())
        .flatten(ground ? { background: ground } : false)
        .toFormat(format, format === 'png' ? {} : { quality: format === 'webp' ? 72 : 80 })
        .toBuffer();
    return cached(key, () => this.read(encode, format === 'webp'));
  }

  /** An SVG as visitors get it: with all that it draws, and nothing else. */
  async asSvg(): Promise<string> {
    const svg = await this.reading(() => publicSvg(this.markup()));
    const bare = new Picture(Buffer.from(svg), this.name);
    const sample: Recipe = { format: 'png', width: 400, height: 400 };
    if (!(await this.render(sample)).equals(await bare.render(sample))) {
      throw new Fault(
        `${this.name} looks different without its hidden layers and its editor's data, which are never published; save it as a plain SVG or a PNG`,
      );
    }
    // Every second piece is an embedded picture, which may have metadata of its own.
    const pieces = svg.split(EMBEDDED).map((piece, index) => {
      if (index % 2 === 0) return piece;
      return new Picture(Buffer.from(piece, 'base64'), `a picture in ${this.name}`).asDataUrl();
    });
    return (await Promise.all(pieces)).join('');
  }

  private async asDataUrl(): Promise<string> {
    if (this.isSvg) {
      return `data:image/svg+xml;base64,${Buffer.from(await this.asSvg()).toString('base64')}`;
    }
    const { format: saved } = await this.read((image) => image.metadata());
    const format = saved === 'png' || saved === 'jpeg' ? saved : 'webp';
    const bytes = await this.render({ format, ...FULL_SIZE });
    return `data:image/${format};base64,${bytes.toString('base64')}`;
  }

  private markup(): string {
    return decodeText(this.bytes).replace(/^\s*<\?xml[^>]*>/, '');
  }

  private read<Result>(take: (image: Sharp) => Promise<Result>, animated = false): Promise<Result> {
    // From bytes, an SVG cannot draw other files of this machine into itself.
    const source = (): Buffer => (this.isSvg ? Buffer.from(this.markup()) : this.bytes);
    // Cameras write small irregularities that only warn, and that browsers forgive.
    return this.reading(() =>
      take(
        sharp(source(), {
          failOn: 'error',
          animated,
          ...(this.isSvg && { density: PIXELS_AN_INCH }),
        }),
      ),
    );
  }

  private async reading<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const [cause] = messageOf(error).split('\n');
      throw new Fault(`${this.name} is not a picture that can be read (${cause}); save it again`);
    }
  }
}
