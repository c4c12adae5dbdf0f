import { extname } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { checkPicture, Picture } from '@porchlight/shared/pictures';
import type { Product, Swatch } from '../product/product';
import { checkPdf } from './check-pdf';
import { endsOfPath, fileNamesFor, unsharedNames } from './file-names';
import { MakerFolder } from './maker-folder';
import { listed } from './report-wording';
import type { RowReader } from './row-reader';

export const FILE_TYPES = {
  image: ['.avif', '.webp', '.png', '.jpg', '.jpeg', '.svg'],
  manual: ['.pdf'],
};

type FileColumn = keyof typeof FILE_TYPES;

const twins = (files: string[]): string => `${listed(files)} have the same place; keep one`;

/** So that `guide` and `guide.pdf` count as one name. */
function withoutType(path: string, column: FileColumn): string {
  const type = extname(path);
  return FILE_TYPES[column].includes(type.toLowerCase()) ? path.slice(0, -type.length) : path;
}

/** Finds each row's photos and manual among the maker's files. */
export class ProductFiles {
  private readonly folders: Record<FileColumn, MakerFolder>;
  private readonly namesOf: Record<FileColumn | 'code', (text: string) => string[]>;
  /** The files that need no second look. */
  private readonly sound = new Set<string>();

  constructor(config: Config, readers: RowReader[], codes: string[]) {
    const pathsIn = (column: FileColumn): ((cell: string) => string[]) =>
      unsharedNames(
        readers.flatMap((reader) => reader.text(column) ?? []),
        (cell) => endsOfPath(withoutType(cell, column)),
      );
    this.folders = {
      image: new MakerFolder(config, 'images'),
      manual: new MakerFolder(config, 'manuals'),
    };
    this.namesOf = {
      code: unsharedNames(codes, fileNamesFor),
      image: pathsIn('image'),
      manual: pathsIn('manual'),
    };
  }

  /** The file that the Image cell names, or else the one named after the code, and its colours. */
  photos(reader: RowReader, code: string, colours: Swatch[]): Product['photos'] {
    const cell = reader.text('image');
    const stems = cell ? this.named(reader, 'image', cell) : this.namesOf.code(code);
    const inColours = colours.map(({ value, label }) => {
      const endings = [value, label].flatMap(fileNamesFor);
      const names = stems.flatMap((stem) => endings.map((ending) => `${stem}-${ending}`));
      return [value, this.theOne(reader, 'image', names)];
    });
    const main = this.theOne(reader, 'image', stems, cell);
    return Object.fromEntries([['main', main], ...inColours].filter(([, file]) => file));
  }

  /** The Manual cell holds yes, no or a file's name. A PDF named after the code needs no cell. */
  manual(reader: RowReader, code: string, section: string): Product['manual'] {
    const wanted = reader.answer('manual');
    if (wanted === false) return undefined;
    const cell = wanted ? undefined : reader.text('manual');
    const stems = cell ? this.named(reader, 'manual', cell) : this.namesOf.code(code);
    const file = this.theOne(reader, 'manual', stems, cell);
    return file || wanted ? { section: reader.text('manualSection') ?? section, file } : undefined;
  }

  /** The files that belong to no row. */
  forPdfs(): { brochure?: string; fonts: string[] } {
    const found = this.folders.manual.find(['brochure'], FILE_TYPES.manual);
    if (found.length > 1) throw new Fault(twins(found));
    found.forEach(checkPdf);
    return { brochure: found[0], fonts: this.folders.manual.endingIn(/\.(ttf|otf)$/i) };
  }

  /** Opens each of a row's files as a release would. */
  async check(reader: RowReader, { photos, manual }: Product): Promise<void> {
    const open = async (column: FileColumn, file: string): Promise<void> => {
      if (this.sound.has(file)) return;
      try {
        if (column === 'image') await checkPicture(Picture.open(file));
        else checkPdf(file);
        this.sound.add(file);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        reader.refuse(column, error.message);
      }
    };
    for (const file of Object.values(photos)) await open('image', file);
    if (manual?.file) await open('manual', manual.file);
  }

  /** The path that a cell names, without its type, or none if there is no such file. */
  private named(reader: RowReader, column: FileColumn, cell: string): string[] {
    const folder = this.folders[column];
    const stem = this.namesOf[column](cell).find(
      (path) => this.filesAt(column, [path], cell).length > 0,
    );
    if (stem !== undefined) return [stem];
    const isOtherType = withoutType(cell, column) === cell && folder.find([cell], ['']).length > 0;
    const problem = isOtherType
      ? `"${cell}" must end in ${FILE_TYPES[column].join(', ')}`
      : `missing ${column}: ${folder.lacks(cell)}`;
    reader.refuse(column, problem);
    return [];
  }

  /** Of the type that the cell names, or else of any. */
  private filesAt(column: FileColumn, stems: string[], cell = ''): string[] {
    const type = cell.slice(withoutType(cell, column).length).toLowerCase();
    return this.folders[column].find(stems, type ? [type] : FILE_TYPES[column]);
  }

  private theOne(
    reader: RowReader,
    column: FileColumn,
    stems: string[],
    cell?: string,
  ): string | undefined {
    const files = this.filesAt(column, stems, cell);
    return files.length > 1 ? reader.refuse(column, twins(files)) : files[0];
  }
}
