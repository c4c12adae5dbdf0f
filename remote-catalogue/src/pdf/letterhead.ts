import { readLogo, type Config, type Logo } from '@porchlight/shared/config';
import { Fonts } from './fonts';

/** What all of a brand's PDFs share. */
export interface Letterhead {
  brand: Config['brand'];
  logo: Logo;
  fonts: Fonts;
}

export function loadLetterhead({ brand }: Config, ownFonts: string[]): Letterhead {
  return { brand, logo: readLogo(brand), fonts: new Fonts(ownFonts) };
}
