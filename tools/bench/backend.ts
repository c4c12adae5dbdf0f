import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchAuthRequests } from './backend-auth-requests';
import { benchColdStart } from './backend-cold-start';
import { benchLoad } from './backend-load';
import { benchLogins } from './backend-logins';
import { benchRefreshes } from './backend-refreshes';
import type { Row } from './row';

export async function benchBackend(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'porchlight-bench-'));
  try {
    return [
      await benchRefreshes(folder),
      ...(await benchAuthRequests(folder)),
      await benchColdStart(folder),
      await benchLogins(),
      ...(await benchLoad(folder)),
    ];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
