import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Config } from '../../both/contract/config/schema';
import { Fault } from '../../both/contract/fault';
import { decodeText } from '../files/decode-text';

export const SAMPLE_LOGO = join(__dirname, 'sample-logo.svg');

export interface Logo {
  extension: string;
  bytes: Buffer;
}

/** The brand's mark. In an SVG, `currentColor` becomes the accent colour. */
export function readLogo({ logo, accent }: Config['brand']): Logo {
  const extension = extname(logo).toLowerCase();
  if (!['.svg', '.png', '.jpg', '.jpeg'].includes(extension)) {
    throw new Fault(`brand.logo: ${logo} must be an SVG, PNG or JPEG file`);
  }
  const bytes = readFileSync(logo);
  if (extension !== '.svg') return { extension, bytes };
  return { extension, bytes: Buffer.from(decodeText(bytes).replaceAll('currentColor', accent)) };
}
