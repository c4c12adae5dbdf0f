import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Config } from '@porchlight/shared/config';
import { openLogo } from '@porchlight/shared/pictures';
import { readLanguage } from '../language/read-language';
import type { CatalogueWords } from '../product/wording';
import { Fonts } from './fonts';
import { embedded } from './place-picture';
import { hyphenationIn, type Hyphenate } from './word-breaks';

/** What all of a brand's PDFs share. */
export interface Letterhead {
  /** Differs if anything else here does. */
  id: string;
  brand: Config['brand'];
  /** A wide one spells the name. */
  logo: { image: string; isWide: boolean };
  language: string;
  words: CatalogueWords;
  fonts: Fonts;
  hyphenate: Hyphenate;
}

export async function loadLetterhead(config: Config, ownFonts: string[]): Promise<Letterhead> {
  const { brand, language } = config;
  const { picture, isWide } = await openLogo(brand);
  const png = await picture.render({ format: 'png', width: 1200, height: 160, ground: '#ffffff' });
  const logo = { image: embedded(png), isWide };
  const { words, messages } = readLanguage(config);
  const fonts = new Fonts(ownFonts);
  const hash = createHash('sha256').update(
    JSON.stringify([{ ...brand, logo }, language, messages]),
  );
  for (const file of ownFonts) hash.update(readFileSync(file));
  return {
    id: hash.digest('hex'),
    brand,
    logo,
    language,
    words,
    fonts,
    hyphenate: hyphenationIn(language),
  };
}
