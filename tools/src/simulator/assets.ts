import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config/schema';
import { readLogo } from '@porchlight/shared/files/logo';
import { Router } from 'express';

const FONT = '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2';

/** The page's stylesheet, font and logo. It takes the site's own design tokens. */
export function assetRoutes({ brand, packageRoot }: Config): Router {
  const read = (path: string): string => readFileSync(join(packageRoot, path), 'utf8');
  const logo = readLogo(brand);
  const font = readFileSync(createRequire(join(packageRoot, 'package.json')).resolve(FONT));
  const styles = [
    `:root { --accent: ${brand.accent}; }`,
    read('shell/src/layout/tokens.css'),
    read('tools/assets/simulator.css'),
  ].join('\n');

  return Router()
    .get('/simulator.css', (_, response) => response.type('css').send(styles))
    .get('/font.woff2', (_, response) => response.type('woff2').send(font))
    .get('/logo', (_, response) => response.type(logo.extension).send(logo.bytes));
}
