import { readFileSync } from 'node:fs';
import type { Config } from '@porchlight/shared/config';
import type { MadeFile, ReleaseContent, Reuse } from '@porchlight/shared/contract';
import { Picture } from '@porchlight/shared/pictures';
import { writeBrochure } from '../pdf/brochure';
import { UnprintableText } from '../pdf/fonts';
import { loadLetterhead } from '../pdf/letterhead';
import { writeManual } from '../pdf/manual';
import { mainPhoto } from '../pictures/product-pictures';
import { slugOfCode } from '../product/addresses';
import type { Product } from '../product/product';
import type { Download } from '../product/release-data';
import type { Sheet } from '../sheet/read-sheet';

interface Documents {
  manuals: Map<Product, Download>;
  brochure?: Download;
  warnings: string[];
}

/** Adds the manuals and the brochure: the maker's own where there is one, or else a generated one. */
export async function addDocuments(
  files: ReleaseContent['files'],
  { products, fonts, brochure: own }: Sheet,
  config: Config,
  reuse: Reuse,
): Promise<Documents> {
  const letterhead = await loadLetterhead(config, fonts);
  const warnings: string[] = [];
  const dropped = new Set<string>();
  const photoIds = new Map<string, string>();

  /** Its photo counts by what it shows, and not by where it is. */
  const asPrinted = (product: Product): unknown => {
    const photo = mainPhoto(product);
    if (photo && !photoIds.has(photo)) photoIds.set(photo, Picture.open(photo).id);
    return { ...product, photos: photo && photoIds.get(photo), manual: undefined };
  };

  const add = async (
    path: string,
    ownFile: string | undefined,
    shown: Product[],
    write: () => Promise<Buffer>,
  ): Promise<Download | undefined> => {
    const make = async (): Promise<MadeFile> => {
      letterhead.fonts.dropped.clear();
      return { contents: await write(), notes: [...letterhead.fonts.dropped] };
    };
    try {
      const { contents, notes = [] }: MadeFile = ownFile
        ? { contents: readFileSync(ownFile) }
        : await reuse(path, [letterhead.id, shown.map(asPrinted)], make);
      files.set(path, contents);
      for (const sign of notes) dropped.add(sign);
      return { path, bytes: contents.length };
    } catch (error) {
      if (!(error instanceof UnprintableText)) throw error;
      // The pages can show any script, so a PDF that cannot must not hold them back.
      warnings.push(`Left out ${path}: ${error.message}`);
      return undefined;
    }
  };

  const manuals = new Map<Product, Download>();
  for (const product of products.filter(({ manual }) => manual)) {
    const path = `manuals/${slugOfCode(product.code)}-manual.pdf`;
    const manual = await add(path, product.manual?.file, [product], () =>
      writeManual(product, letterhead),
    );
    if (manual) manuals.set(product, manual);
  }

  const brochure = await add('manuals/brochure.pdf', own, products, () =>
    writeBrochure(products, letterhead),
  );
  if (dropped.size > 0)
    warnings.push(`The PDFs leave out these signs, which no font has: ${[...dropped].join(' ')}`);
  // Every page names its size, and so would change with each edit of any row.
  if (brochure) brochure.bytes = Number(brochure.bytes.toPrecision(2));
  return { manuals, brochure, warnings };
}
