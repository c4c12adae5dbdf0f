import { startProxy, type Tamper } from '@porchlight/local/testing';
import { resolveConfig } from '@porchlight/shared/config';
import { startSite, type TestSite } from '../../testing/site';
import { packageRoot } from '../workspace/package-root';
import { resolveTarget, type Target } from './target';
import { BREACHES } from './testing/breaches';
import { at, editAnswer, replace } from './testing/tampering';
import { RULES, verifyLink, type Verdict } from './verify-link';

const config = resolveConfig({}, { folder: __dirname, packageRoot });
const untouched: Tamper = (request, forward) => forward(request);

let site: TestSite;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

// The clock stands still, so that a busy machine cannot fail the rule on speed.
let now: number;
beforeEach(() => {
  now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

/** Plays the target's first assistant through a proxy. */
async function verifyThrough(
  tamper: Tamper,
  adjust?: (target: Target) => void,
  signal?: AbortSignal,
) {
  const proxy = await startProxy(site.environment.origins.shell, tamper);
  const target = resolveTarget(proxy.origin, { config, variables: {} });
  adjust?.(target);
  const verdicts: Verdict[] = [];
  for await (const verdict of verifyLink(target, signal)) {
    verdicts.push(verdict);
    if (verdict.rule.id === 'clean-up') break;
  }
  proxy.close();
  return verdicts;
}

function failuresIn(verdicts: Verdict[]) {
  return verdicts.filter(({ outcome }) => outcome === 'failed').map(({ rule }) => rule.id);
}

describe('the command', () => {
  test('passes the demo given only its address, and leaves no link behind', async () => {
    const { code, stdout } = await site.run(['verify-link', site.environment.origins.shell]);
    expect(stdout).toMatch(/\nAlexa\n[^]+\nGoogle\n[^]+\n\d\d passed, 0 failed\n$/);
    expect(code).toBe(0);
    expect((await site.run(['links', 'list', 'owner@example.com'])).stdout).toContain('no links');
  });

  test('fails with what it saw and the remedy', async () => {
    const address = site.environment.origins.shell;
    const { code, stdout } = await site.run([
      'verify-link',
      address,
      '--email',
      'guest@example.com',
    ]);
    expect(stdout).toMatch(/FAILED.*\n.*Seen: guest@example.com has no location.*\n.*Remedy: /);
    expect(stdout).toMatch(/0 passed, 1 failed, \d+ not checked/);
    expect(code).toBe(1);
  });
});

test.each(BREACHES)('$fails.0 fails on a site that $site', async ({ fails, tamper }) => {
  const googleFirst = (target: Target) => void target.clients.reverse();
  const verdicts = await verifyThrough(
    tamper,
    fails[0] === 'google-wording' ? googleFirst : undefined,
  );
  expect(failuresIn(verdicts).sort()).toEqual(fails.toSorted());
  expect(verdicts.map(({ seen }) => seen).join()).not.toMatch(/[\w-]{43}|demo-secret/);
});

test('every rule has a test that fails it', () => {
  const tested = [
    ...BREACHES.map(({ fails }) => fails[0]),
    'all-regions',
    'token-speed',
    'own-domain',
    'certificate',
    'well-known',
  ];
  expect(RULES.map(({ id }) => id).sort()).toEqual(tested.sort());
});

test('all-regions fails when an address is missing from the config', async () => {
  const verdicts = await verifyThrough(untouched, (target) =>
    target.clients[0]!.redirectUris.pop(),
  );
  expect(failuresIn(verdicts)).toEqual(['all-regions']);
});

test('well-known fails on a site that lacks the files, and a rule with no secret is skipped', async () => {
  const verdicts = await verifyThrough(untouched, (target) =>
    Object.assign(target, { hasWellKnown: true, cloudSecret: undefined }),
  );
  expect(failuresIn(verdicts)).toEqual(['well-known']);
  expect(
    verdicts.filter(({ outcome }) => outcome === 'skipped').map(({ rule }) => rule.id),
  ).toEqual(['cloud-unlink']);
});

test('token-speed fails when one reply takes five seconds', async () => {
  const slowAtFirst = editAnswer(at(/^\/oauth\/token/), (answer) => {
    now = 5000;
    return answer;
  });
  expect(failuresIn(await verifyThrough(slowAtFirst))).toEqual(['token-speed']);
});

test("own-domain fails on Firebase's domain only", () => {
  const { check } = RULES.find(({ id }) => id === 'own-domain')!;
  const checkAt = (site: string) => () => check({ target: { site } } as never);
  expect(checkAt('https://acme.web.app')).toThrow("Firebase's domain");
  expect(checkAt('https://www.acme.example')).not.toThrow();
});

test('a mistyped password is tried once, so that the account is not locked', async () => {
  const paths: string[] = [];
  const watch: Tamper = (request, forward) => (paths.push(request.path), forward(request));
  const verdicts = await verifyThrough(watch, (target) => (target.account.password = 'mistyped'));
  expect(failuresIn(verdicts)).toEqual(['test-account']);
  expect(paths).toEqual(['/api/thirdPartyLogin']);
});

test('a redirect is never followed', async () => {
  const elsewhere = jest.fn(untouched);
  const other = await startProxy(site.environment.origins.shell, elsewhere);
  const redirect = { status: 307, headers: { location: `${other.origin}/oauth/token` }, body: '' };
  const verdicts = await verifyThrough(replace(at(/^\/oauth/), redirect));
  other.close();
  expect(failuresIn(verdicts)).toEqual(['link']);
  expect(elsewhere).not.toHaveBeenCalled();
});

test('an interrupted run still removes its links', async () => {
  const interruption = new AbortController();
  const interrupt = editAnswer(at(/^\/oauth\/token/), (answer) => (interruption.abort(), answer));
  const verdicts = await verifyThrough(interrupt, undefined, interruption.signal);
  const passed = verdicts.filter(({ outcome }) => outcome === 'passed').map(({ rule }) => rule.id);
  expect(passed).toEqual(['test-account', 'link', 'clean-up']);
});
