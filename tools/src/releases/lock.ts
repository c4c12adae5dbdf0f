import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '@porchlight/shared/fault';
import { lock } from 'proper-lockfile';

/** One change at a time: a check must still hold when the pointer moves. Builds need no lock. */
export async function withSitesLock<Result>(
  sitesDir: string,
  work: () => Promise<Result>,
): Promise<Result> {
  mkdirSync(sitesDir, { recursive: true });
  const unlock = await lock(sitesDir, {
    lockfilePath: join(sitesDir, 'lock'),
    stale: 10_000,
    retries: { retries: 600, minTimeout: 200, maxTimeout: 200 },
  }).catch(() => {
    throw new Fault(`Another command has been changing ${sitesDir} for two minutes. Try again.`);
  });
  try {
    return await work();
  } finally {
    await unlock();
  }
}
