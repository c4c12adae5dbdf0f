import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config/schema';
import type { PartDefinition } from '@porchlight/shared/contract/part-definition';
import { folderOf, type Part } from '@porchlight/shared/contract/parts';
import { isFile, listFiles } from '../files';
import { storedSettings } from './shell-content';

/** An installed package has only the first of these; its version stands for the rest. */
const TOOLCHAIN = ['package.json', 'package-lock.json', 'tools/src/build'];
const NOT_AN_INPUT = /\.test\.tsx?$|(^|\/)(testing|node_modules)\//;

/** A fingerprint of everything that goes into a part's release. */
export function fingerprint(part: Part, definition: PartDefinition, config: Config): string {
  const declared = definition.inputs(config);
  const source = [folderOf(part), 'shared/src', ...TOOLCHAIN];
  const paths = [...source.map((path) => join(config.packageRoot, path)), ...declared.paths];
  const hash = createHash('sha256').update(JSON.stringify([part, declared.settings]));
  if (part === 'shell') {
    hash.update(JSON.stringify(storedSettings(config)));
    paths.push(config.brand.logo);
  }

  for (const path of paths.filter(existsSync)) {
    const files = isFile(path) ? [''] : listFiles(path).filter((file) => !NOT_AN_INPUT.test(file));
    for (const file of files) {
      const contents = readFileSync(join(path, file));
      hash.update(`${file}:${contents.length}:`).update(contents);
    }
  }
  return hash.digest('hex').slice(0, 16);
}
