import { rmSync } from 'node:fs';
import { listen } from '@porchlight/local/testing';
import { resolveConfig } from '@porchlight/shared/config';
import { writeFiles } from '@porchlight/shared/files';
import { runCommand, temporaryFolder } from '../../../testing/command';
import { withLiveClients } from './live-clients';
import { productionTarget } from './production-target';

const client = (clientId: string, ...paths: string[]) => ({
  clientId,
  redirectUris: paths.map((path) => `https://a.example/${path}`),
});
const LIVE = { alexa: client('alexa', 'one'), google: client('google', 'one', 'two') };

async function offeredWith(answers: Record<string, string>) {
  const site = await listen(({ url }, response) =>
    response.writeHead(answers[url] ? 200 : url.includes('oauth') ? 503 : 404).end(answers[url]),
  );
  const assistants = {
    alexa: client('alexa', 'one', 'new'),
    google: client('google', 'two'),
    ifttt: client('ifttt', 'one'),
  };
  const hosting = { shell: { site: 'a', origin: site.origin }, ifttt: { site: 'b' } };
  const config = resolveConfig({ assistants, hosting }, { folder: __dirname });
  jest.spyOn(console, 'log').mockImplementation();
  return withLiveClients(
    config,
    productionTarget({ config, dataDir: __dirname }).environment,
  ).finally(site.close);
}

test.each([
  ['that say which they have', { '/oauth/clients': JSON.stringify({ assistants: LIVE }) }],
  [
    'that cannot say',
    {
      '/alexa/login': `<script id="boot" type="application/json">${JSON.stringify({ site: { assistants: LIVE } })}</script>`,
    },
  ],
])('the pages offer no client that is lacking in functions %s', async (_, answers) => {
  const { assistants, remotes } = await offeredWith(answers);
  expect(assistants).toEqual({ alexa: LIVE.alexa, google: client('google', 'two') });
  expect(remotes).not.toHaveProperty('ifttt');
});

test('no page goes out before the functions', async () => {
  await expect(offeredWith({})).rejects.toThrow('"deploy functions" first');
});

test.each(['prerender', 'promote shell', 'rollback shell'])(
  '%s is refused for a config with no assistants',
  async (command) => {
    const cwd = temporaryFolder();
    writeFiles(cwd, [['porchlight.config.json', '{"hosting": {"shell": {"site": "a"}}}']]);
    const { code, stderr } = await runCommand(
      [...command.split(' '), '--production', '--dry-run', '--offline'],
      { cwd },
    );
    rmSync(cwd, { recursive: true });
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining('assistants.alexa.redirectUris is missing'),
    ]);
  },
);
