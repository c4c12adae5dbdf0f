// Real deploys by Firebase's own command, each from a data folder that has seen nothing.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@porchlight/shared/files';
import { REGISTERED_ASSISTANTS } from '../../../testing/assistants';
import { launch, launchCommand, temporaryFolder } from '../../../testing/command';
import { copyRelease } from '../../../testing/copied-release';
import { freePorts } from '../../../testing/free-ports';
import { copyPrebuiltReleases } from '../../../testing/prebuilt';
import { unpackReleased } from '../../../testing/released';
import { packageRoot } from '../../workspace/package-root';
import { PartStore } from '../part-store';
import { startHosting } from './testing/hosting-stand-in';

jest.setTimeout(240_000);

const folder = temporaryFolder();
const SKIP_WAITS = {
  NODE_OPTIONS: `--require ${join(packageRoot, 'tools/testing/skip-waits.js')}`,
};
let hosting: Awaited<ReturnType<typeof startHosting>>;
let port: number;
let machines = 0;
let earlier: PartStore;
let [live, draft, otherDraft] = ['', '', ''];

const start = (args: string[], env = {}) =>
  launchCommand([...args, '--production', '--data', `machine-${machines++}`], {
    cwd: folder,
    env: { ...hosting.env, ...env },
  });
const run = (args: string[], env = {}) => start(args, env).finished;
async function succeed(args: string[], env = {}) {
  const { code, stdout, stderr } = await run(args, env);
  expect(code === 0 || stdout + stderr).toBe(true);
  return stdout;
}
const standing = async () => JSON.parse(await succeed(['releases', '--json'])).alexa;
const fromAlexa = (path: string) => fetch(`http://localhost:${port + 1}/${path}`);
const pointer = async () => (await fromAlexa('live.json')).json();
/** The files on a site that hold this text, or have it in their names. */
const mentions = (site: string, text: string) =>
  hosting
    .paths(site)
    .filter((path) =>
      (path + readFileSync(join(hosting.folderOf(site), path), 'latin1')).includes(text),
    );

beforeAll(async () => {
  port = await freePorts();
  hosting = await startHosting({ 'demo-shell': port, 'demo-alexa': port + 1 }, port + 2);
  const sites = {
    shell: { site: 'demo-shell', origin: `http://localhost:${port}` },
    alexa: { site: 'demo-alexa', origin: `http://localhost:${port + 1}` },
  };
  const config = { hosting: sites, assistants: REGISTERED_ASSISTANTS };
  writeFiles(folder, [['porchlight.config.json', JSON.stringify(config)]]);

  await copyPrebuiltReleases(join(folder, 'earlier'));
  earlier = new PartStore(join(folder, 'earlier/sites'), 'alexa');
  live = copyRelease(earlier, 'publish', 'second-releaser');
  [draft, otherDraft] = [copyRelease(earlier, 'stage'), copyRelease(earlier, 'stage')];
}, 300_000);

// Earlier versions sent a part's folder as it is, with its whole history in the open.
beforeEach(() => {
  hosting.mayDeploy = true;
  hosting.put('demo-shell', join(folder, 'earlier/sites/shell'));
  hosting.put('demo-alexa', earlier.folder);
});

afterAll(async () => {
  await hosting.stop();
  rmSync(folder, { recursive: true });
});

test('a deploy takes names and drafts out of public view, and its operators still see them', async () => {
  expect(mentions('demo-alexa', 'second-releaser')).toEqual(['history.json']);
  await succeed(['promote', 'alexa', draft], { GITHUB_ACTOR: 'third-releaser' });
  expect(mentions('demo-alexa', '-releaser')).toEqual([]);
  expect(mentions('demo-alexa', otherDraft).filter((path) => !path.includes(otherDraft))).toEqual(
    [],
  );
  expect((await (await fromAlexa(`previews/${otherDraft}.json`)).json()).id).toBe(otherDraft);

  const { history, staged } = await standing();
  expect(staged).toEqual([otherDraft]);
  expect(history).toEqual([
    expect.objectContaining({ release: draft, by: 'third-releaser' }),
    ...earlier.history().events.toReversed(),
  ]);

  hosting.mayDeploy = false;
  const stranger = await run(['releases']);
  expect(stranger.stdout).toContain(`${draft} is live`);
  expect(stranger.stdout).not.toMatch(new RegExp(`-releaser|${otherDraft}`));
  expect(stranger.stderr).toContain('alexa is shown without who released it');
});

test('the history that f608b3e deployed is carried over whole', async () => {
  const data = join(folder, 'f608b3e');
  writeFiles(data, [['.keep', '']]);
  unpackReleased(data);
  const store = new PartStore(join(data, 'sites'), 'alexa');
  const id = copyRelease(store, 'stage');
  hosting.put('demo-alexa', store.folder);
  await succeed(['withdraw', 'alexa', id, '--now']);
  expect((await standing()).history.slice(1)).toEqual(store.history().events.toReversed());
  expect(await (await fromAlexa('history.json')).text()).not.toMatch(/"by"|"commit"/);
});

test("a rollback replaces the site's pages, later removes its files, and can be undone elsewhere", async () => {
  await succeed(['promote', 'alexa', draft]);
  // The shell's pages are made once, as its own deploy would.
  writeFiles(hosting.folderOf('demo-shell'), [
    ['oauth/clients', JSON.stringify({ assistants: REGISTERED_ASSISTANTS })],
  ]);
  await succeed(['prerender', '--dry-run']);
  hosting.load(join(folder, `machine-${machines - 1}/deploy`));
  expect(mentions('demo-shell', draft)).toContain('alexa/login.html');

  const stopped = start(['rollback', 'alexa', draft]);
  await stopped.prints('Waiting until');
  await stopped.stop();
  expect((await pointer()).live.id).toBe(live);
  expect(mentions('demo-shell', draft)).toEqual([]);
  expect((await fromAlexa(`releases/${draft}/release.json`)).status).toBe(200);

  expect(await succeed(['rollback', 'alexa', draft], SKIP_WAITS)).toMatch(
    /was withdrawn already[^]*not served any more/,
  );
  expect((await pointer()).live.id).toBe(live);
  expect(mentions('demo-alexa', draft)).toEqual(['history.json']);

  await succeed(['promote', 'alexa', draft, '--restore']);
  const { id, entry } = (await pointer()).live;
  expect([id, (await fromAlexa(`releases/${id}/${entry.path}`)).status]).toEqual([draft, 200]);
});

describe('of two deploys of one part', () => {
  test('the one that comes during the upload of the other is refused, and works when repeated', async () => {
    let second;
    hosting.before(/^POST .*channels\/live\/releases/, async () => {
      second = await run(['promote', 'alexa', otherDraft]);
    });
    await succeed(['promote', 'alexa', draft]);
    expect([second.code, second.stderr]).toEqual([
      1,
      expect.stringContaining('Someone else is deploying alexa'),
    ]);
    await succeed(['promote', 'alexa', otherDraft]);
    expect(await pointer()).toMatchObject({ live: { id: otherDraft }, previous: { id: draft } });
  });

  test('the one that read the site before the other changed it is refused', async () => {
    hosting.before(/^POST .*channelId=/, () => run(['withdraw', 'alexa', otherDraft, '--now']));
    const { code, stderr } = await run(['promote', 'alexa', draft]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('deployed alexa in the meantime')]);
    expect(await standing()).toMatchObject({ live, staged: [draft], withdrawn: [otherDraft] });
  });

  test('one that is stopped during its upload leaves no lock', async () => {
    const first = start(['promote', 'alexa', draft]);
    hosting.before(/^POST .*\/versions$/, () => first.stop('SIGTERM'));
    expect((await first.finished).code).toBe(1);
    await succeed(['promote', 'alexa', otherDraft]);
    expect(await pointer()).toMatchObject({ live: { id: otherDraft }, previous: { id: live } });
  });
});

test("the functions are not sent over an older server's", async () => {
  const deployed = (id: string, labels = {}) => ({
    name: `projects/demo-porchlight/locations/us-central1/functions/${id}`,
    buildConfig: { runtime: 'nodejs22', entryPoint: id },
    serviceConfig: { service: `services/${id}`, availableMemory: '256Mi' },
    labels,
  });
  hosting.functions = [
    deployed('thirdPartyLogin'),
    deployed('resizePhoto'),
    deployed('reportOpened', { 'firebase-functions-codebase': 'account-linking' }),
  ];
  // The command's own checks would stop a demo project before this.
  const script = `
    const { openWorkspace } = require('./tools/src/workspace/workspace');
    const { deploy } = require('./tools/src/release/deploy/deploy');
    const [config, data] = process.argv.slice(1);
    deploy(openWorkspace({ config, data }), ['functions'], {}, async () => []);`;
  const paths = ['porchlight.config.json', 'functions-machine'].map((name) => join(folder, name));
  const { code, stderr } = await launch(
    process.execPath,
    ['--import', 'tsx', '-e', script, ...paths],
    {
      cwd: packageRoot,
      env: hosting.env,
    },
  ).finished;
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining("that are not Porchlight's: thirdPartyLogin."),
  ]);
});
