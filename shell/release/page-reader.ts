import { dirname, resolve } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import type { Picture } from '../src/pages/content/page-content';
import type { Pictures } from './pictures';
import { fillPlaceholders } from './placeholders';

/** Looks up what one Markdown file refers to, and notes each of its faults by line. */
export class PageReader {
  readonly problems: string[] = [];
  /** Pictures that are not there, and so are left out. */
  readonly deadPictures: string[] = [];
  /** Those that stay on the site. */
  readonly links: { to: string; at: string }[] = [];
  private line = 1;

  constructor(
    private readonly path: string,
    private readonly brand: Config['brand'],
    private readonly pictures: Pictures,
  ) {}

  fill(text: string): string {
    return fillPlaceholders(text, this.brand);
  }

  picture(reference: string, alt: string): Picture | undefined {
    const picture = this.pictures.find(reference, alt, dirname(this.path));
    if (!picture)
      this.deadPicture(`there is no picture at ${resolve(dirname(this.path), reference)}`);
    return picture;
  }

  deadPicture(problem: string): void {
    this.deadPictures.push(`${this.place(this.line)}: ${problem}`);
  }

  link(to: string): void {
    if (/^[/#]/.test(to)) this.links.push({ to, at: this.place(this.line) });
  }

  report(line: number, problem: string): void {
    this.problems.push(`${this.place(line)}: ${problem}`);
  }

  /** Notes a `Fault` that `read` throws and goes on, so that one run shows them all. */
  atLine(line: number, read: () => void): void {
    this.line = line;
    try {
      read();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.report(line, error.message);
    }
  }

  private place(line: number): string {
    return `${this.path}, line ${line}`;
  }
}
