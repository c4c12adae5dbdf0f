import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { version as ownVersion } from '../../package.json';

/** The version of the package that an import in `folder` would get, if it is installed. */
export function packageVersion(request: string, folder: string): string | undefined {
  const name = /^(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(request)?.[0] ?? request;
  if (name === '@porchlight/shared') return ownVersion;
  // Not every package exports its package.json, so `resolve` would not do.
  const searched = createRequire(join(folder, 'package.json')).resolve.paths(`${name}/`) ?? [];
  const file = searched.map((each) => join(each, name, 'package.json')).find(existsSync);
  return file && (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}

/** The version that a part in `folder` is built for: its own copy's, or else the preset's. */
export function sharedVersion(request: string, folder: string): string {
  const version = packageVersion(request, folder) ?? packageVersion(request, __dirname);
  if (!version) throw new Error(`${request} is not installed`);
  return version;
}
