import { firstToLoad } from './first-to-load';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Each candidate answers after its own delay; a negative one fails instead. */
async function race(delays: Record<string, number>) {
  const started: string[] = [];
  const load = (name: string) =>
    new Promise((resolve, reject) => {
      started.push(name);
      const settle = () => (delays[name] < 0 ? reject(new Error(name)) : resolve(name));
      setTimeout(settle, Math.abs(delays[name]));
    });
  const outcome = firstToLoad(Object.keys(delays), load, 5000).catch((error) => error);
  await jest.runAllTimersAsync();
  return { outcome: await outcome, started };
}

test('the earlier release is not even asked for when the live one loads', async () => {
  expect(await race({ live: 100, previous: 1 })).toEqual({ outcome: 'live', started: ['live'] });
});

test('the earlier release steps in when the live one fails or hangs', async () => {
  expect((await race({ live: -100, previous: 100 })).outcome).toBe('previous');
  expect((await race({ live: 60_000, previous: 100 })).outcome).toBe('previous');
});

test('on a slow connection the live release still wins', async () => {
  expect((await race({ live: 7000, previous: 7000 })).outcome).toBe('live');
});

test("when all fail, the error is the live release's", async () => {
  expect((await race({ live: -100, previous: -1 })).outcome).toEqual(new Error('live'));
});
