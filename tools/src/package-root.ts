import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'tools/bin/porchlight.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('The porchlight package is incomplete');
  return findRoot(dirname(folder));
}

/** The checkout or the installed package, whether this runs compiled or from source. */
export const packageRoot = findRoot(__dirname);
