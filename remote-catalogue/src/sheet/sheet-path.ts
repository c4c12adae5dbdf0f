import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config/schema';

/** The maker's sheet, or else the sample one. */
export function sheetPath({ content, packageRoot }: Config): string {
  return content.sheet ?? join(packageRoot, 'remote-catalogue/content/products.csv');
}
