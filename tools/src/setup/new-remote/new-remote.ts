import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { resolveConfig } from '@porchlight/shared/config';
import { Fault, messageOf, STOCK_REMOTES } from '@porchlight/shared/contract';
import { writeFiles } from '@porchlight/shared/files';
import { OWN_SEGMENTS } from '@porchlight/shell/routes';
import { packageRoot } from '../../workspace/package-root';
import { packageFiles, siteAdvice, siteEntry } from './package-files';

const VENDOR = 'vendor';

/** Packs this very Porchlight into the folder, and gives the file's name. */
async function packInto(folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true });
  const isWindows = process.platform === 'win32';
  const args = ['pack', isWindows ? `"${packageRoot}"` : packageRoot, '--ignore-scripts'];
  try {
    await promisify(execFile)(
      'npm',
      [...args, '--no-dry-run', '--pack-destination=.', '--loglevel=error'],
      {
        cwd: folder,
        shell: isWindows,
      },
    );
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw new Fault(`Porchlight could not be packed for the new package: ${messageOf(error)}`);
  }
  return readdirSync(folder)[0] ?? '';
}

/** Writes a standalone package, and gives a report. */
export async function newRemote(name: string, dir: string, { assistant = false }): Promise<string> {
  const folder = resolve(dir);
  const stockAssistants = Object.keys(resolveConfig({}, { folder }).assistants);
  const isAssistant = assistant || stockAssistants.includes(name);
  if (assistant && Object.hasOwn(STOCK_REMOTES, name) && !stockAssistants.includes(name)) {
    throw new Fault(`${name} is one of the stock remotes, and no assistant`);
  }
  if (OWN_SEGMENTS.includes(name))
    throw new Fault(`/${name} is one of the shell's own pages. Choose another name.`);
  const remote = { name, folder, isAssistant };
  resolveConfig(siteEntry(remote), { folder, name: `A config with the remote "${name}"` });
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new Fault(`${dir} is a file, not a folder`);
  const paths = [VENDOR, ...packageFiles(remote, '').keys()];
  const taken = paths.filter((path) => existsSync(join(folder, path)));
  if (taken.length > 0)
    throw Fault.listing(`Nothing was written, since ${dir} already has:`, taken);

  const packed = await packInto(join(folder, VENDOR));
  try {
    writeFiles(folder, packageFiles(remote, `file:${VENDOR}/${packed}`));
  } catch (error) {
    // What was written would stop the next try.
    for (const path of paths) rmSync(join(folder, path), { recursive: true, force: true });
    throw error;
  }
  return [
    `Wrote the remote ${name} in ${dir}. There, run "npm install", and then "npm run dev".`,
    siteAdvice(remote),
  ].join('\n');
}
