import { readdirSync, statSync } from 'node:fs';
import { extname, join, parse, relative, resolve, sep } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { addPicture, addPreview, Picture as Source } from '@porchlight/shared/pictures';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { ShellWords } from '../src/layout/words';
import type { Picture } from '../src/pages/content/page-content';
import { DRAWINGS } from './drawings/drawings';
import { filesIn } from './page-files';
import { SCREENSHOTS } from './screenshots/screenshots';

type Found = Pick<Picture, 'kind' | 'source' | 'sample'>;

const PICTURE_FILE = /\.(svg|png|jpe?g|webp|avif|gif)$/i;
const PICTURE_FORMATS = 'SVG, PNG, JPEG, WebP, AVIF or GIF';

const SCREENSHOT_RATIO = 9 / 19;

const nameOf = (file: string): string => parse(file).name.toLowerCase();

/** A Mac or Windows finds a file in any case and with its accents in either form, so we do too. */
function fileAt(folder: string, steps: string[]): string | undefined {
  const plain = (name: string): string => name.normalize('NFC').toLowerCase();
  let path = folder;
  for (const step of steps) {
    const names = statSync(path).isDirectory() ? readdirSync(path) : [];
    const name = names.includes(step) ? step : names.find((each) => plain(each) === plain(step));
    if (!name || !statSync(join(path, name), { throwIfNoEntry: false })) return undefined;
    path = join(path, name);
  }
  return statSync(path).isFile() ? path : undefined;
}

/** Finds the pictures that pages name, and collects their files for the release. */
export class Pictures {
  readonly files = new Map<string, string | Uint8Array>();
  /** The screenshots on show that are still drawn stand-ins. */
  readonly sampleScreenshots = new Set<string>();
  private readonly ownScreenshots: string[];
  /** The maker's files on show. Until `finish`, such a picture's source is its path on disk. */
  private readonly own: Picture[] = [];
  private readonly shownScreenshots = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly words: ShellWords,
  ) {
    this.ownScreenshots = filesIn(config.content.screenshots, 'content.screenshots');
  }

  /** `reference` is `screenshot:name`, `drawing:name` or a file's path from `folder`, which may be missing. */
  find(reference: string, alt: string, folder: string): Picture | undefined {
    const [, scheme, name = ''] = /^([a-z]+):(.*)$/s.exec(reference.toLowerCase()) ?? [];
    if (scheme === 'screenshot') return this.noted({ tag: 'img', alt, ...this.screenshot(name) });
    if (scheme === 'drawing') return { tag: 'img', alt, ...this.drawing(name) };
    const source = this.photo(reference, folder);
    return source ? this.noted({ tag: 'img', alt, kind: 'photo', source }) : undefined;
  }

  /** Puts the maker's files through the pipeline. Gives each photo's preview, made when asked. */
  async finish(): Promise<Map<Picture, () => Promise<string>>> {
    const previews = new Map<Picture, () => Promise<string>>();
    for (const picture of this.own) {
      const { source: file, kind } = picture;
      const ratio = kind === 'screenshot' ? SCREENSHOT_RATIO : undefined;
      picture.source = await addPicture(this.files, Source.open(file), ratio);
      if (kind === 'photo') previews.set(picture, () => addPreview(this.files, Source.open(file)));
    }
    return previews;
  }

  /** The maker's screenshots that would be passed over unnoticed. Ask once all pages are read. */
  strayScreenshots(): string[] {
    const known = [...SCREENSHOTS.keys()];
    return this.ownScreenshots.flatMap((file) => {
      const isKnown = known.includes(nameOf(file));
      if (!PICTURE_FILE.test(file)) return isKnown ? `${file} must be ${PICTURE_FORMATS}` : [];
      if (this.screenshotFile(nameOf(file)) !== file) return `${file} has a twin. Keep one`;
      if (isKnown || this.shownScreenshots.has(file)) return [];
      const remedy = `Name it one of ${known.join(', ')}, or show it as screenshot:${nameOf(file)}`;
      return `${file} is on no page. ${remedy}`;
    });
  }

  private noted(picture: Picture): Picture {
    if (!picture.sample) this.own.push(picture);
    return picture;
  }

  private screenshotFile(name: string): string | undefined {
    return this.ownScreenshots.find((file) => PICTURE_FILE.test(file) && nameOf(file) === name);
  }

  private screenshot(name: string): Found {
    const folder = this.config.content.screenshots;
    const file = this.screenshotFile(name);
    if (folder && file) {
      this.shownScreenshots.add(file);
      return { kind: 'screenshot', source: join(folder, file) };
    }
    const draw = SCREENSHOTS.get(name);
    if (!draw) {
      const known = [...SCREENSHOTS.keys()].join(', ');
      throw new Fault(`there is no screenshot "${name}" in content.screenshots. Drawn: ${known}`);
    }
    this.sampleScreenshots.add(name);
    const source = this.addSvg(`screenshots/${name}`, draw(this.config.brand, this.words));
    return { kind: 'screenshot', source, sample: true };
  }

  private drawing(name: string): Found {
    const draw = DRAWINGS.get(name);
    if (!draw) {
      throw new Fault(`there is no drawing "${name}". Drawn: ${[...DRAWINGS.keys()].join(', ')}`);
    }
    return { kind: 'drawing', source: this.addSvg(`drawings/${name}`, draw(this.config.brand)) };
  }

  private photo(reference: string, folder: string): string | undefined {
    const path = resolve(folder, reference);
    const steps = relative(folder, path).split(sep);
    if (reference.includes(':') || steps[0] === '..') {
      throw new Fault(`the picture "${reference}" must be a file inside ${folder}`);
    }
    if (!PICTURE_FILE.test(extname(path)) || path.includes('\0')) {
      throw new Fault(`the picture "${reference}" must be ${PICTURE_FORMATS}`);
    }
    return fileAt(folder, steps);
  }

  private addSvg(name: string, svg: ReactElement): string {
    const path = `images/${name}.svg`;
    this.files.set(path, renderToStaticMarkup(svg));
    return path;
  }
}
