import { accountsFor, as, LinkClient } from '@porchlight/local/testing';
import { startSite, type TestSite } from '../../testing/site';

// The guard sees more links than one customer may have.
const CUSTOMERS = Array.from({ length: 50 }, (_, index) => `customer${index}`);

let site: TestSite;
beforeAll(async () => void (site = await startSite({ accounts: accountsFor(CUSTOMERS) })), 300_000);
afterAll(() => site?.stop());

const run = (...args: string[]) => site.run(args);
const standing = async () => JSON.parse((await run('releases', '--json')).stdout).alexa;

test('the guard waits for visitors, is resumed, and takes a good release to everyone', async () => {
  const good = /alexa (\S+) is staged/.exec((await run('release', 'alexa', '--stage')).stdout)[1];
  const { live } = await standing();
  await run('rollout', 'alexa', good, '--percent', '10');
  const client = new LinkClient(site.environment.origins.shell);
  const shownAt = (release: string, percent: number) => ({
    release,
    trial: `${live}_${good}_${percent}`,
  });
  for (let count = 0; count < 50; count += 1)
    await client.call('reportOpened', { assistant: 'alexa', shown: shownAt(live, 10) });
  const impatient = await run('rollout', 'alexa', '--guarded', '--wait', '0.05');
  expect([impatient.code, impatient.stderr]).toEqual([
    1,
    expect.stringMatching(/Too few visitors.*\nNothing is promoted/),
  ]);

  const guard = site.launch(['rollout', 'alexa', '--guarded']);
  for (let count = 0; ; count += 1) {
    const { rollout } = await (await fetch(`${site.environment.origins.alexa}/live.json`)).json();
    if (!rollout) break;
    await client.link({
      ...as(CUSTOMERS[count % CUSTOMERS.length]),
      shown: shownAt((count * 37) % 100 < rollout.percent ? good : live, rollout.percent),
    });
  }
  expect(await guard.finished).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/25% of visitors[^]*50% of visitors[^]*is live/),
  });
  expect((await standing()).live).toBe(good);
}, 300_000);

test('a rollback does not wait for the guard, which refuses a part that has no funnel', async () => {
  const { live } = await standing();
  await run('release', 'alexa', '--stage');
  const guard = site.launch(['rollout', 'alexa', '--guarded']);
  await guard.prints('Too few');
  expect((await run('rollback', 'alexa')).stdout).toContain(`${live} is live`);
  expect(await guard.finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ended by another command'),
  });
  expect((await run('rollout', 'catalogue', '--guarded')).stderr).toContain('has no funnel');
});
