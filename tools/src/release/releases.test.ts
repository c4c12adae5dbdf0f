import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@porchlight/shared/files';
import { launchCommand, runCommand, temporaryFolder } from '../../testing/command';
import { editableCopy } from '../../testing/editable-copy';
import { copyPrebuiltReleases } from '../../testing/prebuilt';
import { PartStore } from './part-store';

const copy = editableCopy();
const [pristine, dataDir] = [temporaryFolder(), temporaryFolder()];
const store = (part) => new PartStore(join(dataDir, 'sites'), part);
const run = (...args: string[]) => runCommand([...args, '--data', dataDir], { root: copy.root });
const pointer = (part) => JSON.parse(readFileSync(join(store(part).folder, 'live.json'), 'utf8'));
let staged: string;

/** Replaces a team's remote with a small real one. */
function writeRemote(part: string, { path, imports = '', body = 'return <h1>Fixture</h1>;' }) {
  writeFiles(join(copy.root, `remote-${part}`), [
    [
      'part.ts',
      `export default {
      screens: { only: { paths: ['${path}'] } },
      inputs: () => ({ paths: [] }),
      content: async () => ({ files: new Map(), pages: ['${path}'] }),
    };`,
    ],
    [
      'webpack.config.ts',
      `import { remoteConfig } from '@porchlight/shared/webpack';
      const shared = ['react', 'react/jsx-runtime', 'react-router-dom', '@porchlight/shared/firebase'];
      export default remoteConfig({ name: '${part}', exposes: { './only': './screen.tsx' }, shared });`,
    ],
    [
      'screen.tsx',
      `${imports}
      function Page() { ${body} }
      export default async () => ({ element: <Page />, head: { title: 'Fixture', description: '' } });`,
    ],
  ]);
}

function editManifest(part, id, edit) {
  const { folder, manifest } = store(part).open(id);
  edit(manifest);
  writeFileSync(join(folder, 'release.json'), JSON.stringify(manifest));
}

/** Runs a command that must be refused and leave visitors where they were. Gives its message. */
async function refusal(command: string, part: string, ...rest: string[]) {
  const before = pointer(part);
  const { code, stderr } = await run(command, part, ...rest);
  expect({ code, pointer: pointer(part) }).toEqual({ code: 1, pointer: before });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

const WORKING = {
  path: '/alexa/login',
  imports: "import { Link } from 'react-router-dom';",
  body: 'return <Link to="/home">Fixture</Link>;',
};

beforeAll(async () => {
  await copyPrebuiltReleases(dataDir);
  writeRemote('alexa', WORKING);
  const { stdout } = await run('release', 'alexa', '--stage');
  staged = stdout.match(/\/alexa\/login\?preview=alexa:(\S+)/)[1];
  cpSync(dataDir, pristine, { recursive: true });
}, 300_000);

beforeEach(() => {
  rmSync(dataDir, { recursive: true });
  cpSync(pristine, dataDir, { recursive: true });
  writeRemote('alexa', WORKING);
});

test('a remote that a new shell would break holds it up, until the shell goes ahead despite it', async () => {
  editManifest(
    'alexa',
    pointer('alexa').live.id,
    (manifest) => (manifest.shared.react.version = '18.3.1'),
  );
  const { id } = pointer('shell').live;
  expect(await refusal('promote', 'shell', id)).toMatch(/react 18\.3\.1.+--despite NAME/s);
  expect(await refusal('promote', 'shell', id, '--despite', 'google')).toMatch('react 18.3.1');
  expect((await run('promote', 'shell', id, '--despite', 'alexa')).code).toBe(0);
});

afterAll(() => {
  for (const folder of [pristine, dataDir]) rmSync(folder, { recursive: true });
  copy.remove();
});

test('a release is staged, promoted and withdrawn, and the history says by whom', async () => {
  const original = pointer('alexa').live.id;
  expect(JSON.parse((await run('releases', '--json')).stdout).alexa.staged).toEqual([staged]);
  await run('promote', 'alexa');
  expect(pointer('alexa')).toMatchObject({
    live: { id: staged },
    previous: { id: original },
    staged: [],
  });
  await run('rollback', 'alexa');
  expect(pointer('alexa')).toMatchObject({ live: { id: original }, previous: null, staged: [] });

  expect(await refusal('promote', 'alexa', staged)).toContain('was withdrawn');
  expect(await refusal('promote', 'alexa', '../../google')).toContain(
    'has no release "../../google"',
  );
  expect(await refusal('rollback', 'alexa')).toContain('no earlier release');
  const { alexa } = JSON.parse((await run('releases', '--json')).stdout);
  expect(alexa).toMatchObject({ live: original, withdrawn: [staged] });
  expect(alexa.history.map(({ action }) => action)).toEqual([
    'withdraw',
    'publish',
    'stage',
    'publish',
  ]);
  expect(Object.keys(alexa.history[0])).toEqual(['action', 'release', 'at', 'by', 'commit']);
});

describe('a remote is refused for', () => {
  const entry = () =>
    join(store('alexa').releaseFolder(staged), store('alexa').open(staged).manifest.entry.path);

  test('a missing file', async () => {
    rmSync(entry());
    expect(await refusal('promote', 'alexa')).toMatch(/assets\/entry\.\w+\.js is missing/);
  });

  test('an altered file', async () => {
    appendFileSync(entry(), ';');
    expect(await refusal('promote', 'alexa')).toMatch(
      /was altered \(released as sha256-.+, now sha256-/,
    );
  });

  test.each([
    [
      'an unknown contract',
      (manifest) => (manifest.contract = 2),
      /alexa \S+ needs contract 2, but shell \S+ has contract 1/,
    ],
    [
      'another major of React',
      (manifest) => (manifest.shared['react/jsx-runtime'].version = '20.0.0'),
      /built for react\S* 20\.0\.0, but shell \S+ provides 19\./,
    ],
    [
      'another major of the router',
      (manifest) => (manifest.shared['react-router-dom'].version = '6.1.0'),
      /built for react-router-dom 6\.1\.0, but shell \S+ provides 7\./,
    ],
    [
      'a package that the shell lacks',
      (manifest) => (manifest.shared.zustand = { version: '5.0.0', exports: [] }),
      /needs zustand 5\.0\.0, which shell \S+ does not provide/,
    ],
    [
      'a later format',
      (manifest) => (manifest.format = 2),
      /has format 2, and this version reads format 1/,
    ],
  ])('%s', async (_, edit, message) => {
    editManifest('alexa', staged, edit);
    expect(await refusal('promote', 'alexa')).toMatch(message);
  });

  test.each([
    [
      'an export that the shell lacks, even if only a click would reach it',
      {
        imports: "import { useLoaderData } from 'react-router-dom';",
        body: 'return <p onClick={useLoaderData} />;',
      },
      /imports useLoaderData from react-router-dom, which shell \S+ does not provide\. Do without/,
    ],
    [
      'a route that throws',
      { body: "throw new Error('boom');" },
      /fails to render \/alexa\/login in shell \S+: boom/,
    ],
    [
      "another team's route",
      { path: '/google-assistant/login' },
      /claims \/google-assistant\/login, which belongs to google/,
    ],
  ])('%s', async (_, fixture, message) => {
    writeRemote('alexa', { ...WORKING, ...fixture });
    expect(await refusal('release', 'alexa')).toMatch(message);
  });
});

describe('the shell', () => {
  test('cannot be staged', async () => {
    expect(await refusal('release', 'shell', '--stage')).toContain('Only a remote can be staged');
  });

  test('cannot be released or rolled back to a version that strands a live remote', async () => {
    const router = {
      file: 'shell/src/provided-router.ts',
      from: 'useLocation,',
      to: 'useLocation, createRoutesFromElements,',
    };
    await copy.whileEdited(router, () => run('release', 'shell'));
    writeRemote('alexa', {
      ...WORKING,
      imports: "import { createRoutesFromElements } from 'react-router-dom';",
      body: 'return createRoutesFromElements(null);',
    });
    expect((await run('release', 'alexa')).code).toBe(0);

    const stranded =
      /alexa \S+ imports createRoutesFromElements from react-router-dom, which shell \S+ does not provide/;
    expect(await refusal('rollback', 'shell')).toMatch(stranded);
    expect(await refusal('release', 'shell')).toMatch(stranded);
  }, 240_000);
});

test('a release killed half way changes nothing, and two teams at once both end up live', async () => {
  const before = [pointer('alexa'), pointer('google')];
  const killed = launchCommand(['release', 'alexa', '--data', dataDir], { root: copy.root });
  await killed.prints('Building alexa');
  await killed.stop('SIGKILL');
  expect(pointer('alexa')).toEqual(before[0]);

  writeRemote('google', { path: '/google-assistant/login' });
  const outcomes = await Promise.all([run('release', 'alexa'), run('release', 'google')]);
  const ids = outcomes.map(({ stdout }) => stdout.match(/(\S+) is live/)[1]);
  expect([pointer('alexa').live.id, pointer('google').live.id]).toEqual(ids);
  const pages = JSON.parse(readFileSync(join(store('shell').folder, 'pages.json'), 'utf8'));
  expect([pages.releases.alexa, pages.releases.google]).toEqual(ids);
});

test('a bad sheet never replaces a good catalogue', async () => {
  const folder = join(dataDir, 'maker');
  mkdirSync(folder);
  writeFiles(folder, [
    ['sheet.csv', 'Code,Name,Category\nA1,,lamps\n'],
    ['config.json', '{"content": {"sheet": "sheet.csv"}}'],
  ]);
  expect(await refusal('release', 'catalogue', '--config', join(folder, 'config.json'))).toContain(
    'Row 2',
  );
});
