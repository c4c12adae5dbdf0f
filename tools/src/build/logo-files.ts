import type { Config } from '@porchlight/shared/config';
import type { SiteSettings } from '@porchlight/shared/contract';
import { openLogo, previewOf } from '@porchlight/shared/pictures';

const PREVIEW_FILE = 'preview.jpg';
const PREVIEW_MARGIN = 170;
/** Four times the height at which a page shows it. */
const HEIGHT = 128;

interface LogoFiles {
  files: [string, string | Uint8Array][];
  /** Here `logoUrl` is a path in the release, since a release knows no origin. */
  named: Pick<SiteSettings['brand'], 'logoUrl' | 'wideLogo' | 'previewFile'>;
}

/** Stands where only a square fits, such as the browser's tab: a wide logo would be a sliver. */
function initialOf({ name, accent }: Config['brand']): string {
  const letter = /[\p{L}\p{N}]/u.exec(name)?.[0] ?? '';
  const text = 'font-family="system-ui,sans-serif" font-size="19" font-weight="700" fill="#fff"';
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
    `<rect width="32" height="32" rx="9" fill="${accent}"/>` +
    `<text x="16" y="23" text-anchor="middle" ${text}>${letter}</text></svg>`
  );
}

export async function logoFiles(brand: Config['brand']): Promise<LogoFiles> {
  const { picture, ratio, isWide } = await openLogo(brand);
  const file = picture.isSvg ? 'logo.svg' : 'logo.png';
  const bytes = picture.isSvg
    ? await picture.asSvg()
    : await picture.render({ format: 'png', width: 8 * HEIGHT, height: HEIGHT });
  const files: LogoFiles['files'] = [
    [file, bytes],
    [PREVIEW_FILE, await previewOf(picture, PREVIEW_MARGIN)],
  ];
  if (!isWide) return { files, named: { logoUrl: file, previewFile: PREVIEW_FILE } };
  return {
    files: [...files, ['initial.svg', initialOf(brand)]],
    named: { logoUrl: 'initial.svg', wideLogo: { file, ratio }, previewFile: PREVIEW_FILE },
  };
}
