import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_SHEET } from '@porchlight/remote-catalogue/sheet';
import { configSchema, SAMPLE_LOGO } from '@porchlight/shared/config';
import { STARTER_MESSAGES } from '@porchlight/shared/link-kit/release';
import { SAMPLE_PAGES } from '@porchlight/shell/release';
import { z } from 'zod';
import { listFiles } from '../../workspace/files';

type File = [path: string, contents: string | Uint8Array];

function editorSchema(): string {
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  // Editors that know these two keywords then accept what the command accepts.
  return `${JSON.stringify({ ...schema, allowComments: true, allowTrailingCommas: true }, null, 2)}\n`;
}

export function starterFiles(configName: string): File[] {
  const pages = listFiles(SAMPLE_PAGES);
  return [
    [configName, readFileSync(join(__dirname, 'starter-config.jsonc'))],
    ['porchlight.schema.json', editorSchema()],
    ['.gitignore', 'node_modules/\n.porchlight/\n'],
    ['content/logo.svg', readFileSync(SAMPLE_LOGO)],
    ['content/products.csv', readFileSync(SAMPLE_SHEET)],
    ...pages.map((page): File => [`content/pages/${page}`, readFileSync(join(SAMPLE_PAGES, page))]),
    ...Object.entries(STARTER_MESSAGES).map(([name, text]): File => [
      `content/messages/${name}`,
      text,
    ]),
    // Git keeps no empty folder, and the config names these.
    ...['images', 'manuals', 'screenshots'].map((name): File => [`content/${name}/.gitkeep`, '']),
  ];
}
