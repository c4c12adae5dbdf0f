import type { Config } from '@porchlight/shared/config/schema';
import { readLogo, type Logo } from '@porchlight/shared/files/logo';
import { Fonts } from './fonts';

/** What all of a brand's PDFs share. */
export interface Letterhead {
  brand: Config['brand'];
  logo: Logo;
  fonts: Fonts;
}

export function loadLetterhead({ brand, packageRoot }: Config, ownFonts: string[]): Letterhead {
  return { brand, logo: readLogo(brand), fonts: new Fonts(packageRoot, ownFonts) };
}
