import { squashed } from '@porchlight/shared/files';
import { spellingsOf } from '@porchlight/shared/language';
import english from '../../content/messages/en.json';
import type { CatalogueWords } from '../product/wording';

type Named<Key> = Key extends `column.${infer Name}` ? Name : never;

/** Each has a text, `column.NAME`: its heading, and after commas others that mean the same. */
export type Column = Named<keyof typeof english>;

export const COLUMNS = Object.keys(english)
  .filter((key) => key.startsWith('column.'))
  .map((key) => key.slice('column.'.length)) as Column[];

const listIn = (text: string): string[] => text.split(',').map((name) => name.trim());

/** Spellings of one heading share one of these. */
const keysOf = (heading: unknown): string[] =>
  typeof heading === 'string' ? spellingsOf(heading).map(squashed).filter(Boolean) : [];

/** What a sheet may call its columns. The English names always hold, after any of the site's language. */
export class Headings {
  private readonly known = new Map<string, { column: Column; rank: number }>();
  private readonly prefixes: string[];

  constructor(private readonly words?: CatalogueWords) {
    for (const column of COLUMNS) {
      for (const [rank, name] of this.namesOf(column).entries()) {
        const fresh = keysOf(name).filter((key) => !this.known.has(key));
        for (const key of fresh) this.known.set(key, { column, rank });
      }
    }
    const prefixes = [
      english['columnPrefix.specification'],
      words?.('columnPrefix.specification') ?? '',
    ];
    this.prefixes = prefixes.flatMap(listIn).flatMap(keysOf);
  }

  nameOf(column: Column): string {
    return this.namesOf(column)[0] ?? column;
  }

  /** The column that a cell names. A lower rank is the surer name: a Code before a Model. */
  meaningOf(cell: unknown): { column: Column; rank: number } | undefined {
    return keysOf(cell)
      .map((key) => this.known.get(key))
      .find(Boolean);
  }

  /** What follows `Spec:`. */
  specificationIn(cell: string): string | undefined {
    const [, prefix, name] = /^([^:]+):\s*(.+)$/s.exec(cell) ?? [];
    return keysOf(prefix).some((key) => this.prefixes.includes(key)) ? name : undefined;
  }

  private namesOf(column: Column): string[] {
    const own = this.words ? listIn(this.words(`column.${column}`)) : [];
    return [...own, ...listIn(english[`column.${column}`])];
  }
}

export const ENGLISH_HEADINGS = new Headings();
