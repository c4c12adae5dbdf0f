import { readFileSync, statSync } from 'node:fs';
import { extname, join, parse, relative, resolve, sep } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Picture } from '../src/pages/content/page-content';
import { DRAWINGS } from './drawings/drawings';
import { filesIn } from './page-files';
import { SCREENSHOTS } from './screenshots/screenshots';

type Found = Pick<Picture, 'kind' | 'source' | 'sample'>;

const PICTURE_FILE = /\.(svg|png|jpe?g|webp|avif|gif)$/i;
const PICTURE_FORMATS = 'SVG, PNG, JPEG, WebP, AVIF or GIF';

const nameOf = (file: string): string => parse(file).name.toLowerCase();

/** Finds the pictures that pages name, and collects their files for the release. */
export class Pictures {
  readonly files = new Map<string, string | Uint8Array>();
  /** The screenshots on show that are still drawn stand-ins. */
  readonly sampleScreenshots = new Set<string>();
  private readonly ownScreenshots: string[];

  constructor(private readonly config: Config) {
    this.ownScreenshots = filesIn(config.content.screenshots, 'content.screenshots');
  }

  /** `reference` is `screenshot:name`, `drawing:name` or a file's path from `folder`. */
  find(reference: string, alt: string, folder: string): Picture {
    const [, scheme, name = ''] = /^([a-z]+):(.*)$/s.exec(reference.toLowerCase()) ?? [];
    if (scheme === 'screenshot') return { tag: 'img', alt, ...this.screenshot(name) };
    if (scheme === 'drawing') return { tag: 'img', alt, ...this.drawing(name) };
    return { tag: 'img', alt, ...this.photo(reference, folder) };
  }

  /** The maker's screenshots that would be passed over unnoticed. Ask once all pages are read. */
  strayScreenshots(): string[] {
    const known = [...SCREENSHOTS.keys()];
    return this.ownScreenshots.flatMap((file) => {
      const isKnown = known.includes(nameOf(file));
      if (!PICTURE_FILE.test(file)) return isKnown ? `${file} must be ${PICTURE_FORMATS}` : [];
      if (this.screenshotFile(nameOf(file)) !== file) return `${file} has a twin. Keep one`;
      if (isKnown || this.files.has(`images/screenshots/${file}`)) return [];
      const remedy = `Name it one of ${known.join(', ')}, or show it as screenshot:${nameOf(file)}`;
      return `${file} is on no page. ${remedy}`;
    });
  }

  private screenshotFile(name: string): string | undefined {
    return this.ownScreenshots.find((file) => PICTURE_FILE.test(file) && nameOf(file) === name);
  }

  private screenshot(name: string): Found {
    const folder = this.config.content.screenshots;
    const file = this.screenshotFile(name);
    if (folder && file) {
      const source = this.add(`screenshots/${file}`, readFileSync(join(folder, file)));
      return { kind: 'screenshot', source };
    }
    const draw = SCREENSHOTS.get(name);
    if (!draw) {
      const known = [...SCREENSHOTS.keys()].join(', ');
      throw new Fault(`there is no screenshot "${name}" in content.screenshots. Drawn: ${known}`);
    }
    this.sampleScreenshots.add(name);
    const source = this.addSvg(`screenshots/${name}`, draw(this.config.brand));
    return { kind: 'screenshot', source, sample: true };
  }

  private drawing(name: string): Found {
    const draw = DRAWINGS.get(name);
    if (!draw) {
      throw new Fault(`there is no drawing "${name}". Drawn: ${[...DRAWINGS.keys()].join(', ')}`);
    }
    return { kind: 'drawing', source: this.addSvg(`drawings/${name}`, draw(this.config.brand)) };
  }

  private photo(reference: string, folder: string): Found {
    const path = resolve(folder, reference);
    const steps = relative(folder, path).split(sep);
    if (reference.includes(':') || steps[0] === '..') {
      throw new Fault(`the picture "${reference}" must be a file inside ${folder}`);
    }
    if (!PICTURE_FILE.test(extname(path)) || path.includes('\0')) {
      throw new Fault(`the picture "${reference}" must be ${PICTURE_FORMATS}`);
    }
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      throw new Fault(`there is no picture at ${path}`);
    }
    return { kind: 'photo', source: this.add(`pages/${steps.join('/')}`, readFileSync(path)) };
  }

  private addSvg(name: string, svg: ReactElement): string {
    return this.add(`${name}.svg`, renderToStaticMarkup(svg));
  }

  private add(name: string, content: string | Uint8Array): string {
    const path = `images/${name}`;
    this.files.set(path, content);
    return path;
  }
}
