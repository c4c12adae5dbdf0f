import { dirname, resolve } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import type { Picture } from '../src/pages/content/page-content';
import type { Pictures } from './pictures';
import { fillPlaceholders } from './placeholders';

/** A comment's opening, as a word processor saves it: escaped, or with a long dash. */
const SPOILT_COMMENT = /<\\?!\\?[-–—]/;

/** Looks up what one Markdown file refers to, and notes each of its faults by line. */
export class PageReader {
  readonly problems: string[] = [];
  /** Pictures that are not there, and so are left out. */
  readonly deadPictures: string[] = [];
  /** Those that stay on the site. */
  readonly links: { to: string; at: string }[] = [];
  private line = 1;
  private numbersInFile: number[] = [];

  constructor(
    private readonly path: string,
    private readonly brand: Config['brand'],
    private readonly pictures: Pictures,
  ) {}

  fill(text: string): string {
    return fillPlaceholders(text, this.brand);
  }

  /** Fills text that is not code. */
  prose(text: string): string {
    if (!SPOILT_COMMENT.test(text)) return this.fill(text);
    throw new Fault(
      'this looks like a comment, but visitors would see it. Write it between a plain <!-- and -->, or in backticks to show it',
    );
  }

  /** Lines have been taken out. These are the numbers that the others have in the file. */
  renumber(numbersInFile: number[]): void {
    this.numbersInFile = numbersInFile;
  }

  picture(reference: string, alt: string): Picture | undefined {
    const picture = this.pictures.find(reference, alt, dirname(this.path), this.place(this.line));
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
    return `${this.path}, line ${this.numbersInFile[line - 1] ?? line}`;
  }
}
