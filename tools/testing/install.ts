import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../src/workspace/package-root';

const read = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Packs this checkout into `folder`, and gives the file. */
export function pack(folder: string) {
  const args = ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder];
  const printed = execFileSync('npm', args, { cwd: packageRoot }).toString();
  return join(folder, printed.trim().split('\n').at(-1));
}

/**
 * As `npm install` lays a package out, but with no download: Porchlight is unpacked, and only what
 * it and the folder's own package.json declare is linked. Gives Porchlight's folder.
 */
export function install(folder: string, packed?: string) {
  const own = existsSync(join(folder, 'package.json')) ? read(folder) : {};
  const root = join(folder, 'node_modules/porchlight');
  const file = packed ?? join(folder, own.dependencies.porchlight.replace('file:', ''));
  mkdirSync(root, { recursive: true });
  execFileSync('tar', ['-xzf', file, '--strip-components=1', '-C', root]);

  const declared = { ...read(root).dependencies, ...own.dependencies, ...own.devDependencies };
  for (const name of Object.keys(declared).filter((each) => each !== 'porchlight')) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(packageRoot, 'node_modules', name), link, 'junction');
  }
  mkdirSync(join(folder, 'node_modules/.bin'));
  const programs = {
    porchlight: 'porchlight/tools/bin/porchlight.js',
    jest: 'jest/bin/jest.js',
    tsc: 'typescript/bin/tsc',
  };
  for (const [name, path] of Object.entries(programs)) {
    symlinkSync(join('..', path), join(folder, 'node_modules/.bin', name));
  }
  return root;
}
