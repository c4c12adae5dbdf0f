import { readFileSync } from 'node:fs';
import type { Config } from '@porchlight/shared/config';
import type { ShellContent, SiteSettings } from '@porchlight/shared/contract';
import { wellKnownFiles } from './well-known';

export const SETTINGS_FILE = 'site.json';
export const FONT_FILE = 'figtree.woff2';
export const FONT_PACKAGE = '@fontsource-variable/figtree';

type Chosen = Omit<SiteSettings, 'brand'> & { brand: Omit<SiteSettings['brand'], 'logoUrl'> };

/** What the config alone decides. */
export function storedSettings(config: Config): Chosen {
  const { brand, language, links, marketingSiteUrl, linking } = config;
  const { name, legalName, tagline, accent, copyrightYear } = brand;
  const { minPasswordLength, maxEmailEnding, appleEverywhere } = linking;
  const { emailRule, providers, endLinksOnPasswordReset } = linking;
  return {
    brand: { name, legalName, tagline, accent, copyrightYear },
    language,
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
export async function templateFiles(
  config: Config,
  shell?: ShellContent,
): Promise<[string, string | Uint8Array][]> {
  const { logoFiles } = await import('./logo-files');
  const { files, named } = await logoFiles(config.brand);
  const chosen = storedSettings(config);
  const settings: SiteSettings = { ...chosen, brand: { ...chosen.brand, ...named }, shell };
  const fontFile = (path: string): Buffer =>
    readFileSync(require.resolve(`${FONT_PACKAGE}/${path}`));
  return [
    [SETTINGS_FILE, JSON.stringify(settings)],
    ...files,
    [FONT_FILE, fontFile('files/figtree-latin-wght-normal.woff2')],
    ['figtree-licence.txt', fontFile('LICENSE')],
    ...wellKnownFiles(config),
  ];
}
