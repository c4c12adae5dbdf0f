import { readdirSync, statSync } from 'node:fs';
import { extname, join, parse, relative, resolve, sep } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { filesPutIn, unusedIn } from '@porchlight/shared/files';
import { addPicture, addPreview, Picture as Source } from '@porchlight/shared/pictures';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { ShellWords } from '../src/layout/words';
import type { Picture } from '../src/pages/content/page-content';
import { DRAWINGS } from './drawings/drawings';
import { SCREENSHOTS } from './screenshots/screenshots';
import { shortened } from './shortened';

type Found = Pick<Picture, 'kind' | 'source' | 'sample'>;

const PICTURE_FILE = /\.(svg|png|jpe?g|webp|avif|gif)$/i;
const PICTURE_FORMATS = 'SVG, PNG, JPEG, WebP, AVIF or GIF';

const EMBEDDED = /^data:image\/[\w.+-]+(?:;[\w=-]+)*;base64,/i;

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
  /** The maker's pictures on show. Until `finish`, a file's source is its path on disk. */
  private readonly own = new Map<Picture, () => Source>();
  private readonly shownScreenshots = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly words: ShellWords,
  ) {
    this.ownScreenshots = filesPutIn(config, 'screenshots').filter((path) => !path.includes('/'));
  }

  /**
   * `reference` is `screenshot:name`, `drawing:name`, a `data:` address or a file's path from
   * `folder`, which may be missing. `place` is where the page names it.
   */
  find(reference: string, alt: string, folder: string, place: string): Picture | undefined {
    if (EMBEDDED.test(reference)) {
      const bytes = Buffer.from(reference.replace(EMBEDDED, ''), 'base64');
      const open = (): Source => new Source(bytes, `${place}: what is embedded here`);
      return this.noted({ tag: 'img', alt, kind: 'photo', source: '' }, open);
    }
    const [, scheme, name = ''] = /^([a-z]+):(.*)$/s.exec(reference.toLowerCase()) ?? [];
    if (scheme === 'screenshot') return this.noted({ tag: 'img', alt, ...this.screenshot(name) });
    if (scheme === 'drawing') return { tag: 'img', alt, ...this.drawing(name) };
    const source = this.photo(reference, folder);
    return source ? this.noted({ tag: 'img', alt, kind: 'photo', source }) : undefined;
  }

  /** Puts the maker's files through the pipeline. Gives each photo's preview, made when asked. */
  async finish(): Promise<Map<Picture, () => Promise<string>>> {
    const previews = new Map<Picture, () => Promise<string>>();
    for (const [picture, open] of this.own) {
      const { kind } = picture;
      const ratio = kind === 'screenshot' ? SCREENSHOT_RATIO : undefined;
      picture.source = await addPicture(this.files, open(), ratio);
      if (kind === 'photo') previews.set(picture, () => addPreview(this.files, open()));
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

  /** One warning for each of the maker's files that is neither among `pages` nor on one. Ask before `finish`. */
  unusedFiles(pages: string[]): string[] {
    const used = [...pages, ...[...this.own.keys()].map(({ source }) => source)];
    const remedies = {
      pages: 'It is no .md file at the top of content.pages, and no page shows it as a picture',
      screenshots: `A screenshot is ${PICTURE_FORMATS}, at the top of content.screenshots, and a page must show it`,
    };
    return (['pages', 'screenshots'] as const).flatMap((key) =>
      unusedIn(this.config, key, used).map((file) => `${file} is not used. ${remedies[key]}`),
    );
  }

  private noted(picture: Picture, open = Source.open.bind(Source, picture.source)): Picture {
    if (!picture.sample) this.own.set(picture, open);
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
      throw new Fault(`the picture "${shortened(reference)}" must be a file inside ${folder}`);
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
