import { rmSync } from 'node:fs';
import { askWithHeaders, listen } from '@porchlight/local/testing';
import { writeFiles } from '@porchlight/shared/files';
import express from 'express';
import { temporaryFolder } from '../../../testing/command';
import { devOrigin } from './dev-origin';
import { DEV_RELEASE } from './watched-part';

test("a development build is for this machine's pages, and not for the web's", async () => {
  const folder = temporaryFolder();
  const path = `releases/${DEV_RELEASE}/assets/main.js`;
  writeFiles(folder, [[path, '// source']]);
  const server = await listen(express().use(devOrigin(folder, jest.fn(), async () => {})));
  const statuses = [];
  for (const headers of [
    {},
    { origin: 'http://localhost:4300', 'sec-fetch-site': 'same-site' },
    { origin: 'https://other.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]) {
    statuses.push((await askWithHeaders('GET', `${server.origin}/${path}`, headers)).status);
  }
  server.close();
  rmSync(folder, { recursive: true });

  expect(statuses).toEqual([200, 200, 403, 403, 403]);
});
