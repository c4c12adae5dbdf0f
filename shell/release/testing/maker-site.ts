import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { resolveConfig, type Config } from '@porchlight/shared/config';

const scratch = mkdtempSync(join(tmpdir(), 'shell-content-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The config of a maker whose own files, under `pages/` and `screenshots/`, are these. */
export function makerSite(files: Record<string, string | Buffer> = {}, values = {}): Config {
  const folder = mkdtempSync(join(scratch, 'site-'));
  const content = { pages: 'pages', screenshots: 'screenshots' };
  for (const name of Object.values(content)) mkdirSync(join(folder, name));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return resolveConfig({ content, ...values }, { folder });
}
