// The program that `startBackendProcess` runs.
import { startTestBackend } from './backend';
import { countOperations } from './count-operations';

process.on('disconnect', () => process.exit());
process.once('message', async (options: object) => {
  const site = await startTestBackend(options);
  // A real server prints its log, and does not keep it.
  site.logs.push = () => 0;
  const operations = countOperations(site.backend.store);
  process.on('message', () => {
    process.send?.({ ...operations, peakBytes: process.resourceUsage().maxRSS * 1024 });
  });
  process.send?.(site.origin);
});
