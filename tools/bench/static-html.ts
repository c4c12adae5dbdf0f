import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StaticSite } from '@porchlight/local';
import { writeFiles } from '@porchlight/shared/files';
import { fileOf } from '../src/release/prerender/assemble';
import { pagesFolder, readPagesRecord } from '../src/release/prerender/pages-store';
import type { Target } from '../src/release/target';

const SCRIPTS = /<script[^>]*>.*?<\/script>|<link rel="preload" as="(script|fetch)"[^>]*>/gs;

/** The live pages with every script, inline data and script preload taken out. */
export function staticBaseline(
  live: Target,
  paths: string[],
  folder: string,
  origin: string,
): StaticSite {
  const pages = readPagesRecord(live.sitesDir);
  if (!pages) throw new Error('The site has no pages');
  cpSync(join(live.sitesDir, 'shell/releases'), join(folder, 'releases'), { recursive: true });
  for (const file of paths.map(fileOf)) {
    const html = readFileSync(join(pagesFolder(live.sitesDir, pages), file), 'utf8');
    writeFiles(folder, [
      [file, html.replace(SCRIPTS, '').replaceAll(live.environment.origins.shell, origin)],
    ]);
  }
  return { folders: [folder], rules: pages.rules };
}
