import { readFileSync } from 'node:fs';
import type { Config } from '@porchlight/shared/config';
import { Fault, type ReleaseContent } from '@porchlight/shared/contract';
import { writeBrochure } from '../pdf/brochure';
import { UnprintableText } from '../pdf/fonts';
import { loadLetterhead } from '../pdf/letterhead';
import { writeManual } from '../pdf/manual';
import type { Product } from '../product/product';
import type { Download } from '../product/release-data';
import { MakerFolder } from '../sheet/maker-folder';
import { isPdf } from '../sheet/read-files';

interface Documents {
  manuals: Map<Product, Download>;
  brochure?: Download;
  warnings: string[];
}

/** Adds the manuals and the brochure: the maker's own where there is one, or else a generated one. */
export async function addDocuments(
  files: ReleaseContent['files'],
  products: Product[],
  config: Config,
): Promise<Documents> {
  const folder = new MakerFolder('content.manuals', config.content.manuals);
  const letterhead = await loadLetterhead(config, folder.endingIn(/\.(ttf|otf)$/i));
  const warnings: string[] = [];

  const add = async (
    path: string,
    ownFile: string | undefined,
    write: () => Promise<Buffer>,
  ): Promise<Download | undefined> => {
    try {
      const pdf = ownFile ? readFileSync(ownFile) : await write();
      files.set(path, pdf);
      return { path, bytes: pdf.length };
    } catch (error) {
      if (!(error instanceof UnprintableText)) throw error;
      // The pages can show any script, so a PDF that cannot must not hold them back.
      warnings.push(`Left out ${path}: ${error.message}`);
      return undefined;
    }
  };

  const manuals = new Map<Product, Download>();
  for (const product of products.filter(({ manual }) => manual)) {
    const path = `manuals/${product.code}-manual.pdf`;
    const manual = await add(path, product.manual?.file, () => writeManual(product, letterhead));
    if (manual) manuals.set(product, manual);
  }

  const own = folder.find('brochure.pdf');
  if (own && !isPdf(own)) throw new Fault(`content.manuals: ${own} is not a PDF`);
  const brochure = await add('manuals/brochure.pdf', own, () =>
    writeBrochure(products, letterhead),
  );
  const dropped = [...letterhead.fonts.dropped].join(' ');
  if (dropped) warnings.push(`The PDFs leave out these signs, which no font has: ${dropped}`);
  return { manuals, brochure, warnings };
}
