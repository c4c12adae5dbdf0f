import { COLOURS, type Colour } from '@porchlight/shared/drawings';
import type { Product, Swatch } from '../product/product';
import type { CatalogueWords } from '../product/wording';
import type { RowReader } from './row-reader';

const drawnColour = (name: string): Colour | undefined =>
  COLOURS.find((colour) => colour === name.toLowerCase().replace('gray', 'grey'));

/** The names in the Colours cell. The four that we draw may also be parted by spaces alone. */
export function readColours(reader: RowReader): string[] | undefined {
  const names = reader
    .lines('colours')
    ?.split(/[\n,;|/]/)
    .map((name) => name.trim())
    .filter(Boolean)
    .flatMap((name) => {
      const parts = name.split(/\s+/).map(drawnColour);
      return parts.every((part) => part !== undefined) ? parts : [name];
    });
  const keys = names?.map((name) => name.toLowerCase());
  return names?.filter((name, index) => keys?.indexOf(name.toLowerCase()) === index);
}

export function swatchOf(name: string, words: CatalogueWords): Swatch {
  const value = name.toLowerCase();
  const drawn = drawnColour(name);
  const translated = COLOURS.find((colour) => words(`row.${colour}`).toLowerCase() === value);
  return { value, label: drawn ? words(`row.${drawn}`) : name, finish: drawn ?? translated };
}

/** Those that a picture can show. The main photo is the first colour's, beside those of others. */
export function offered(
  all: Swatch[],
  { photos, shape }: Pick<Product, 'photos' | 'shape'>,
): Swatch[] {
  const hasPhoto = ({ value }: Swatch): boolean => Object.hasOwn(photos, value);
  if (!photos.main)
    return all.filter((each) => hasPhoto(each) || (each.finish && shape !== 'none'));
  if (!all.some(hasPhoto)) return [];
  return all.filter((swatch, index) => hasPhoto(swatch) || index === 0);
}
