import { dirname } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import type { Picture } from '../src/pages/content/page-content';
import type { Pictures } from './pictures';
import { fillPlaceholders } from './placeholders';

/** Looks up what one Markdown file refers to, and notes each of its faults by line. */
export class PageReader {
  readonly problems: string[] = [];

  constructor(
    private readonly path: string,
    private readonly brand: Config['brand'],
    private readonly pictures: Pictures,
  ) {}

  fill(text: string): string {
    return fillPlaceholders(text, this.brand);
  }

  picture(reference: string, alt: string): Picture {
    return this.pictures.find(reference, alt, dirname(this.path));
  }

  report(line: number, problem: string): void {
    this.problems.push(`${this.path}, line ${line}: ${problem}`);
  }

  /** Notes a `Fault` that `read` throws and goes on, so that one run shows them all. */
  atLine(line: number, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.report(line, error.message);
    }
  }
}
