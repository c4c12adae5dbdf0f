import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { launch, runCommand, temporaryFolder } from '../../testing/command';
import { copyRelease } from '../../testing/copied-release';
import { copyPrebuiltReleases } from '../../testing/prebuilt';
import { packageRoot } from '../workspace/package-root';
import { PartStore } from './part-store';

jest.setTimeout(120_000);

const dataDir = temporaryFolder();
const storeOf = (part: string) => new PartStore(join(dataDir, 'sites'), part);
const run = (...args: string[]) => runCommand([...args, '--data', dataDir]);
const liveOf = (part: string) => storeOf(part).standing().published.at(-1);

beforeAll(() => copyPrebuiltReleases(dataDir), 300_000);
afterAll(() => rmSync(dataDir, { recursive: true }));

test('two rollbacks after a rollout each name what they took back, and the command that undoes it', async () => {
  const store = storeOf('alexa');
  const [first, good, next] = [
    liveOf('alexa'),
    copyRelease(store, 'publish'),
    copyRelease(store, 'stage'),
  ];
  await run('rollout', 'alexa', '--percent', '30');
  const printed = [
    (await run('rollback', 'alexa')).stdout,
    (await run('rollback', 'alexa')).stdout,
  ];
  expect(printed[0]).toContain(`Withdrew alexa ${next}, which went to 30% of visitors`);
  expect(printed[1]).toContain(`Withdrew alexa ${good}, which was live`);
  expect(liveOf('alexa')).toBe(first);
  expect((await run('promote', 'alexa', good)).stderr).toContain('add --restore');

  for (const text of printed.reverse())
    await run(.../To undo that: porchlight (.+)/.exec(text)[1].split(' '));
  expect(store.standing()).toMatchObject({
    published: [first, good],
    rollout: { release: next, percent: 30 },
    withdrawn: [],
  });
});

test('a rollback that names its release can be repeated, and takes back no other', async () => {
  const store = storeOf('alexa');
  const [good, bad] = [copyRelease(store, 'publish'), copyRelease(store, 'publish')];
  await run('rollback', 'alexa', bad);
  const once = store.history();
  expect(await run('rollback', 'alexa', bad)).toMatchObject({
    code: 0,
    stdout: `Site: the local site at ${dataDir}\nalexa ${bad} was withdrawn already\nalexa ${good} is live\n`,
  });
  expect(store.history()).toEqual(once);

  const fix = copyRelease(store, 'publish');
  expect((await run('rollback', 'alexa', bad)).code).toBe(0);
  expect((await run('rollback', 'alexa', good)).stderr).toContain('neither live nor being rolled');
  expect(liveOf('alexa')).toBe(fix);
});

test('a rollback that was refused is not later taken for one that was cut off', async () => {
  const store = storeOf('google');
  const first = liveOf('google');
  expect((await run('rollback', 'google')).stderr).toContain('no earlier release');
  const [second] = [copyRelease(store, 'publish'), copyRelease(store, 'publish')];
  await run('withdraw', 'google', first);
  expect((await run('rollback', 'google')).stdout).not.toContain('cut off');
  expect(liveOf('google')).toBe(second);
});

test.each([
  '.github/workflows/release.yml',
  'tools/src/setup/new-remote/templates/common/workflow.yml',
])('%s rolls back only a release that it names', async (file) => {
  const [script] = /case "\$ACTION" in[^]*?esac/.exec(
    readFileSync(join(packageRoot, file), 'utf8'),
  );
  const job = (env: object) =>
    launch('bash', ['-ec', `npx() { echo "$@"; }\n${script}`], {
      env: { ACTION: 'rollback', PART: 'myremote', NOW: '', ...env },
    }).finished;
  expect(await job({ RELEASE: '' })).toMatchObject({ code: 1, stdout: '' });
  expect((await job({ RELEASE: 'r1' })).stdout).toMatch(
    /^porchlight rollback myremote r1 .*--production\n/,
  );
  expect((await job({ RELEASE: 'r1', NOW: 'yes' })).stdout).toMatch(/ r1 .*--now\n/);
  expect((await job({ RELEASE: 'r1', ACTION: 'restore' })).stdout).toMatch(
    /promote myremote r1 .*--restore\n/,
  );
});

test.each([
  ['rollback', true],
  ['restore', true],
  ['release', false],
  ['stage', false],
  ['promote', false],
])("while a team's tests fail, its workflow's %s runs: %s", (action, expected) => {
  const file = join(packageRoot, 'tools/src/setup/new-remote/templates/common/workflow.yml');
  // These conditions are JavaScript too.
  const runs = (job: string, needs = {}) => {
    const condition = new RegExp(
      `^  ${job}:\\n(?:    .*\\n)*?    if: (?:\\$\\{\\{)?([^}\\n]+)`,
      'm',
    );
    const github = { event_name: 'workflow_dispatch' };
    const context = { inputs: { action }, needs, github, cancelled: () => false };
    return runInNewContext(condition.exec(readFileSync(file, 'utf8'))[1], context);
  };
  const result = runs('test') ? 'failure' : 'skipped';
  expect(runs('release', { test: { result } })).toBe(expected);
  expect(runs('release', { test: { result: 'success' } })).toBe(true);
});
