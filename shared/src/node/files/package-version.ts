import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { version as ownVersion } from '../../../package.json';
import { readPackage } from './package-file';

/** The version of the package that an import in `folder` would get, if it is installed. */
export function packageVersion(request: string, folder: string): string | undefined {
  const name = /^(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(request)?.[0] ?? request;
  if (name === '@porchlight/shared') return ownVersion;
  // Not every package exports its package.json, so `resolve` would not do.
  const searched = createRequire(join(folder, 'package.json')).resolve.paths(`${name}/`) ?? [];
  const found = searched.find((each) => existsSync(join(each, name, 'package.json')));
  return found && readPackage(join(found, name)).version;
}

/** The lowest version that the folder's package.json allows, if it names one major. */
function declaredVersion(request: string, folder: string): string | undefined {
  const { peerDependencies, devDependencies, dependencies } = readPackage(folder);
  const range = { ...devDependencies, ...peerDependencies, ...dependencies }[request] ?? '';
  return /^[~^]?(\d+(\.[\w.-]+)?)$/.exec(range)?.[1];
}

/**
 * The version that a part in `folder` is built for: its own copy's, or else the preset's. Where
 * that is of another major than the part asks for, the part was written for the one that it names.
 */
export function sharedVersion(request: string, folder: string): string {
  const version = packageVersion(request, folder) ?? packageVersion(request, __dirname);
  if (!version) throw new Error(`${request} is not installed`);
  const declared = declaredVersion(request, folder) ?? version;
  return parseInt(declared) === parseInt(version) ? version : declared;
}
