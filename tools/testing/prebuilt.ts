import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '../src/workspace/package-root';
import { withLock } from '../src/release/lock';
import { copyLiveRelease } from '../src/release/part-store';
import { STOCK_PARTS } from './workspaces';

const CACHE = join(packageRoot, 'node_modules/.cache/porchlight-tests');

/** Gives a data folder one release of each part. Tests share the builds, which are the slow step. */
export function copyPrebuiltReleases(dataDir: string) {
  return withLock(CACHE, async () => {
    const script = ['--import', 'tsx', join(__dirname, 'prebuild-process.ts'), CACHE];
    const env = { ...process.env, NODE_ENV: undefined };
    const { stderr } = await promisify(execFile)(process.execPath, script, {
      cwd: packageRoot,
      env,
    });
    // A part that no longer builds would otherwise be tested at its last good release.
    if (stderr.includes('was not released')) throw new Error(stderr);

    for (const part of STOCK_PARTS)
      copyLiveRelease(part, join(CACHE, 'sites'), join(dataDir, 'sites'));
  });
}
