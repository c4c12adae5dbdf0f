import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openRecords, type Records } from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';

export type Destination = Pick<Records, 'importLinks' | 'close'>;

/**
 * Gives the results of a real import, and leaves `records` as they are. New links go to a scratch
 * store instead, so that a token repeated far down the file is noticed without holding all in memory.
 */
export async function rehearsalOf(records: Records, config: Config): Promise<Destination> {
  const dataDir = mkdtempSync(join(tmpdir(), 'porchlight-dry-run-'));
  const scratch = await openRecords({ config, dataDir }, { production: false });
  return {
    async importLinks(links) {
      const results = await records.importLinks(links, { dryRun: true });
      const unstored = links.filter((_, index) => results[index] === 'new');
      const rehearsed = await scratch.importLinks(unstored);
      return results.map((result) => (result === 'new' && rehearsed.shift()) || result);
    },
    async close() {
      await scratch.close();
      rmSync(dataDir, { recursive: true });
    },
  };
}
