import type { Config } from '../../both/contract/config/schema';
import { readLogo } from '../config/logo';
import { Picture } from './picture';

/** A logo that is wider than this for its height is taken to spell the name. */
const WIDE_FROM = 2;

export async function openLogo(
  brand: Config['brand'],
): Promise<{ picture: Picture; ratio: number; isWide: boolean }> {
  const picture = new Picture(readLogo(brand).bytes, `brand.logo: ${brand.logo}`);
  const ratio = await picture.ratio();
  return { picture, ratio, isWide: ratio >= WIDE_FROM };
}
