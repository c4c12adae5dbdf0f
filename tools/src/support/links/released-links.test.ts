import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LinkClient, startTestBackend } from '@porchlight/local/testing';
import { runCommand, temporaryFolder } from '../../../testing/command';
import { RELEASED_B8FE437 } from '../../../testing/released';

const dataDir = temporaryFolder();
const run = (...args: string[]) => runCommand([...args, '--data', dataDir]);
let site;
let client: LinkClient;

beforeAll(async () => {
  RELEASED_B8FE437.unpack(dataDir);
  site = await startTestBackend({ dataDir });
  client = new LinkClient(site.origin);
});
afterAll(async () => {
  await site.close();
  rmSync(dataDir, { recursive: true });
});

test.each(RELEASED_B8FE437.links)(
  'a link that b8fe437 stored for %s still refreshes',
  async (assistant, refresh_token, sub, locations) => {
    const { body } = await client.refresh({ refresh_token }, assistant);
    expect(await client.introspect(body)).toMatchObject({ active: true, sub, locations });
  },
);

test('its messages are there, and a new import narrows its links and revives none', async () => {
  expect((await run('messages')).stdout).toContain('A message from 0.1.0');
  const file = join(dataDir, 'export.csv');
  const rows = [
    'alexa,demo-admin,imported-and-kept,home',
    'google,demo-admin,imported-and-ended,office',
  ];
  writeFileSync(file, ['assistant,user id,refresh token,locations', ...rows].join('\n'));

  const { stdout } = await run('links', 'import', file);
  expect(stdout).toMatch(
    /Imported: 0\nAlready there: 1\nEnded since.*: 1\nBad rows: 0\nNarrowed: 1/,
  );
  const { body } = await client.refresh({ refresh_token: 'imported-and-kept' });
  expect((await client.introspect(body)).locations).toEqual(['home']);
});
