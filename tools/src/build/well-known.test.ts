import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@porchlight/shared/files';
import { temporaryFolder } from '../../testing/command';
import { startSite } from '../../testing/site';

test("the app's two files are served as JSON from the shell's release, and a misnamed one is a fault", async () => {
  const folder = temporaryFolder();
  const association = '{ "applinks": { "details": [] } }\n';
  writeFiles(folder, [
    ['apple-app-site-association', association],
    ['assetlinks.json', Buffer.from('\ufeff[{"relation": []}]', 'utf16le')],
    ['.DS_Store', ''],
  ]);
  const site = await startSite({ config: { content: { wellKnown: folder } } });
  const get = async (name: string) => {
    const reply = await fetch(`${site.environment.origins.shell}/.well-known/${name}`);
    return [reply.status, reply.headers.get('content-type').split(';')[0], await reply.text()];
  };
  try {
    expect(await get('apple-app-site-association')).toEqual([200, 'application/json', association]);
    expect(await get('assetlinks.json')).toEqual([200, 'application/json', '[{"relation":[]}]']);

    rmSync(join(folder, 'apple-app-site-association'));
    writeFiles(folder, [['apple-app-site-association.json', association]]);
    expect((await site.run(['release', 'shell'])).stderr).toContain(
      'association.json would not be served',
    );
  } finally {
    await site.stop();
    rmSync(folder, { recursive: true });
  }
});
