// The packages that commit b8fe437 wrote, once their teams install this Porchlight.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { launch, temporaryFolder } from '../../../testing/command';
import { install, pack } from '../../../testing/install';
import { RELEASED_ALEXA, unpackReleasedTeams } from '../../../testing/released';
import { startSite, type TestSite } from '../../../testing/site';

const top = temporaryFolder();
const TEAMS = [
  ['installers', '/installers', '<h1>Installers'],
  ['smartthings', '/smartthings/login', 'name="password"'],
];
let site: TestSite;

beforeAll(async () => {
  unpackReleasedTeams(top);
  const packed = pack(top);
  for (const [team] of TEAMS) install(join(top, team), packed);
  const config = { remotes: { installers: {}, smartthings: {} }, assistants: { smartthings: {} } };
  site = await startSite({ config, withReleasedAlexa: true });
}, 400_000);

afterAll(async () => {
  await site?.stop();
  rmSync(top, { recursive: true });
});

describe.each(TEAMS)('%s', (team, path, shown) => {
  const cwd = join(top, team);

  test('passes its own type check and tests', async () => {
    const { code, stdout, stderr } = await launch('npm', ['test'], { cwd }).finished;
    expect({ code, printed: stdout + stderr }).toEqual({
      code: 0,
      printed: expect.stringMatching(/Tests: +\d+ passed/),
    });
  });

  test('releases, and the site serves its page', async () => {
    const root = join(cwd, 'node_modules/porchlight');
    const release = site.launch(['release', team], { cwd, root });
    expect(await release.finished).toMatchObject({ code: 0, stderr: '' });
    const page = await fetch(site.environment.origins.shell + path);
    expect(await page.text()).toContain(shown);
  });
});

test("the history of that commit's Alexa remote is whole, and its draft can be promoted", async () => {
  const { live, staged } = RELEASED_ALEXA;
  const { alexa } = JSON.parse((await site.run(['releases', '--json'])).stdout);
  expect(alexa.history.slice(-2)).toMatchObject([
    { action: 'stage', release: staged, by: 'maker' },
    { action: 'publish', release: live, by: 'maker' },
  ]);
  expect(await site.run(['promote', 'alexa', staged])).toMatchObject({ code: 0, stderr: '' });
  const page = await fetch(`${site.environment.origins.shell}/alexa/login`);
  expect(await page.text()).toContain(`data-release="${staged}"`);
});
