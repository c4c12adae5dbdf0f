import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { configSchema } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
import { writeFiles } from '@porchlight/shared/files';
import { DEFAULT_CONFIG } from '../../workspace/workspace';
import { starterFiles } from './starter-files';

/** Writes each starter file that is not there yet, and gives a report. */
export function initialise(dir: string, configName = DEFAULT_CONFIG, language = 'en'): string {
  if (!configSchema.shape.language.safeParse(language).success)
    throw new Fault(`--language must be a tag such as de or pt-BR, not "${language}"`);
  if (statSync(dir, { throwIfNoEntry: false })?.isFile())
    throw new Fault(`${dir} is a file, not a folder`);
  if (/[\\/]/.test(configName))
    throw new Fault(`For init, --config is a file name inside ${dir}, not a path`);

  const lines = starterFiles(configName, language).map(([path, contents]) => {
    const exists = lstatSync(join(dir, path), { throwIfNoEntry: false });
    if (!exists) writeFiles(dir, [[path, contents]]);
    return `  ${exists ? 'kept ' : 'wrote'} ${join(dir, path)}`;
  });
  const next = `Edit ${join(dir, configName)}, then run "npx porchlight start" in that folder.`;
  return [...lines, '', next, '"npx porchlight doctor" lists what is left before launch.'].join(
    '\n',
  );
}
