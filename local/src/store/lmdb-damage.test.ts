import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startTestBackend } from '../testing/backend';
import { startBackendProcess } from '../testing/backend-process';
import { LinkClient } from '../testing/link-client';
import { openLocalStore } from './local-store';

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'porchlight-damage-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('a store that was cut short is refused with the remedy, and its backup restores the links', async () => {
  const [dataDir, backup] = [join(folder, 'data'), join(folder, 'backup')];
  const site = await startTestBackend({ dataDir });
  const tokens = await new LinkClient(site.origin).link();
  await site.close();
  cpSync(dataDir, backup, { recursive: true });

  const file = join(dataDir, 'backend/records/data.mdb');
  for (const size of [statSync(file).size / 2, 8192, 4096, 10, 0]) {
    truncateSync(file, size);
    await expect(startTestBackend({ dataDir })).rejects.toThrow(
      /data.mdb is damaged.*Restore it from a backup/,
    );
  }
  rmSync(dataDir, { recursive: true });
  cpSync(backup, dataDir, { recursive: true });
  const restored = await startTestBackend({ dataDir });
  const { status } = await new LinkClient(restored.origin).refresh(tokens).finally(restored.close);
  expect(status).toBe(200);
});

test.each([
  ['its file', ['records/data.mdb']],
  ['its folder', ['records']],
  ['its file, in a folder from before the note', ['records/data.mdb', 'records.expected']],
])('a store that has lost %s is refused until the remedy is followed', async (_, lost) => {
  const remove = (name: string) =>
    rmSync(join(folder, 'backend', name), { recursive: true, force: true });
  await openLocalStore(folder).close();
  lost.forEach(remove);

  const openIt = () => openLocalStore(folder);
  const refusal =
    /missing.*Restore it from a backup, or delete both .*records and .*records.expected/;
  expect(openIt).toThrow(refusal);
  // The refusal made no store that a second try would accept.
  expect(openIt).toThrow(refusal);
  ['records', 'records.expected'].forEach(remove);
  await openIt().close();
});

const canLimit = !spawnSync('prlimit', ['--version']).error;
(canLimit ? test : test.skip)(
  'a disk that takes no more gives 503, and the server goes on (needs prlimit)',
  async () => {
    const { client, pid, kill } = await startBackendProcess({ dataDir: folder });
    const limitFiles = (size: string) =>
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`]);
    try {
      const tokens = await client.link();
      limitFiles('1');
      await expect(client.login()).rejects.toThrow('answered 503');
      const replies = await Promise.all([1, 2, 3].map(() => client.refresh(tokens)));
      expect(replies.map(({ status }) => status)).toEqual([503, 503, 503]);

      limitFiles('unlimited');
      expect((await client.refresh(tokens)).status).toBe(200);
    } finally {
      await kill();
    }
  },
);
