import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configSchema } from '@porchlight/shared/config/schema';
import { STARTER_MESSAGES } from '@porchlight/shared/link-kit/release/starter-messages';
import { z } from 'zod';
import { listFiles } from '../files';
import { packageRoot } from '../package-root';

type File = [path: string, contents: string | Uint8Array];

function packaged(path: string): Buffer {
  return readFileSync(join(packageRoot, path));
}

function editorSchema(): string {
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  // Editors that know these two keywords then accept what the command accepts.
  return `${JSON.stringify({ ...schema, allowComments: true, allowTrailingCommas: true }, null, 2)}\n`;
}

export function starterFiles(configName: string): File[] {
  const pages = listFiles(join(packageRoot, 'shell/content/pages'));
  return [
    [configName, packaged('tools/assets/starter-config.jsonc')],
    ['porchlight.schema.json', editorSchema()],
    ['.gitignore', 'node_modules/\n.porchlight/\n'],
    ['content/logo.svg', packaged('shell/content/logo.svg')],
    ['content/products.csv', packaged('remote-catalogue/content/products.csv')],
    ...pages.map((page): File => [
      `content/pages/${page}`,
      packaged(`shell/content/pages/${page}`),
    ]),
    ...Object.entries(STARTER_MESSAGES).map(([name, text]): File => [
      `content/messages/${name}`,
      text,
    ]),
    // Git keeps no empty folder, and the config names these.
    ...['images', 'manuals', 'screenshots'].map((name): File => [`content/${name}/.gitkeep`, '']),
  ];
}
