import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { readLogo, type Config } from '@porchlight/shared/config';
import type { SiteSettings } from '@porchlight/shared/contract';
import { wellKnownFiles } from './well-known';

export const SETTINGS_FILE = 'site.json';
export const FONT_FILE = 'figtree.woff2';
export const FONT_PACKAGE = '@fontsource-variable/figtree';

/** Here `logoUrl` is a path in the release, since a release knows no origin. */
export function storedSettings({ brand, links, marketingSiteUrl, linking }: Config): SiteSettings {
  const { name, legalName, tagline, accent } = brand;
  const { minPasswordLength, maxEmailEnding, appleEverywhere } = linking;
  const { emailRule, providers, endLinksOnPasswordReset } = linking;
  return {
    brand: {
      name,
      legalName,
      tagline,
      accent,
      logoUrl: `logo${extname(brand.logo).toLowerCase()}`,
    },
    links,
    marketingSiteUrl,
    linking: {
      minPasswordLength,
      maxEmailEnding,
      appleEverywhere,
      emailRule,
      providers,
      endLinksOnPasswordReset,
    },
  };
}

/** What the HTML template needs from the shell's release. */
export function templateFiles(config: Config): [string, string | Uint8Array][] {
  const settings = storedSettings(config);
  const fontFile = (path: string): Buffer =>
    readFileSync(require.resolve(`${FONT_PACKAGE}/${path}`));
  return [
    [SETTINGS_FILE, JSON.stringify(settings)],
    [settings.brand.logoUrl, readLogo(config.brand).bytes],
    [FONT_FILE, fontFile('files/figtree-latin-wght-normal.woff2')],
    ['figtree-licence.txt', fontFile('LICENSE')],
    ...wellKnownFiles(config),
  ];
}
