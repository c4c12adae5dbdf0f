import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Fault } from '@porchlight/shared/contract';
import { checkPicture, Picture } from '@porchlight/shared/pictures';
import type { Product } from '../product/product';
import type { MakerFolder } from './maker-folder';
import { yesOrNo, type RowReader } from './row-reader';

const PICTURE_TYPES = ['.avif', '.webp', '.png', '.jpg', '.jpeg', '.svg'];

export function isPdf(file: string): boolean {
  return readFileSync(file).subarray(0, 1024).includes('%PDF-');
}

/** The file that the Image cell names, or else the one named after the code. */
export function readPhotos(
  reader: RowReader,
  { code, colours, folder }: { code: string; colours: string[]; folder: MakerFolder },
): Product['photos'] {
  const named = reader.text('image');
  const main = folder.find(named ?? code, named ? ['', ...PICTURE_TYPES] : PICTURE_TYPES);
  if (named && !main) reader.refuse('image', `missing image: ${folder.lacks(named)}`);
  if (main && !PICTURE_TYPES.includes(extname(main).toLowerCase())) {
    reader.refuse('image', `"${named}" must end in ${PICTURE_TYPES.join(', ')}`);
  }

  const stem = main ? basename(main, extname(main)).normalize('NFC') : code;
  const inColours = colours.map((colour) => [
    colour.toLowerCase(),
    folder.find(`${stem}-${colour}`, PICTURE_TYPES) ??
      folder.find(`${stem}-${colour.replaceAll(' ', '-')}`, PICTURE_TYPES),
  ]);
  return Object.fromEntries([['main', main], ...inColours].filter(([, file]) => file));
}

/** Opens each as a release would. `sound` holds the files that need no second look. */
export async function checkPhotos(
  reader: RowReader,
  photos: Product['photos'],
  sound: Set<string>,
): Promise<void> {
  for (const file of Object.values(photos).filter((each) => !sound.has(each))) {
    try {
      await checkPicture(Picture.open(file));
      sound.add(file);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      reader.refuse('image', error.message);
    }
  }
}

/** The Manual cell holds yes, no or a file's name. A PDF named after the code needs no cell. */
export function readManual(
  reader: RowReader,
  { code, section, folder }: { code: string; section: string; folder: MakerFolder },
): Product['manual'] {
  const cell = reader.text('manual');
  const wanted = cell === undefined ? undefined : yesOrNo(cell);
  if (wanted === false) return undefined;

  const named = wanted ? undefined : cell;
  const file = named ? folder.find(named, ['', '.pdf']) : folder.find(code, ['.pdf']);
  if (named && !file) return reader.refuse('manual', `missing manual: ${folder.lacks(named)}`);
  if (file && !isPdf(file)) return reader.refuse('manual', `${file} is not a PDF`);
  return file || wanted ? { section: reader.text('manualSection') ?? section, file } : undefined;
}
