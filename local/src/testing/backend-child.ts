// The program that `startBackendProcess` runs.
import { existsSync, readFileSync } from 'node:fs';
import { startTestBackend } from './backend';
import { countOperations } from './count-operations';
import { standInForIdentity, type IdentityStandIn } from './identity-stand-in';

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts from the peak of the parent. */
function peakBytes(): number {
  const own = existsSync(STATUS) && /^VmHWM:\s*(\d+)/m.exec(readFileSync(STATUS, 'utf8'));
  return (own ? Number(own[1]) : process.resourceUsage().maxRSS) * 1024;
}

process.on('disconnect', () => process.exit());
process.once('message', async (options: object) => {
  const site = await startTestBackend(options);
  // A real server prints its log, and does not keep it.
  site.logs.push = () => 0;
  const operations = countOperations(site.backend.store);
  let door: IdentityStandIn | undefined;
  process.on('message', async ({ watchAuth }: { watchAuth?: true }) => {
    if (watchAuth) door = await standInForIdentity(site);
    process.send?.({ ...operations, authRequests: door?.seen.length ?? 0, peakBytes: peakBytes() });
  });
  process.send?.(site.origin);
});
