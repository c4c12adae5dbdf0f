import { setTimeout as sleep } from 'node:timers/promises';
import {
  findFirestoreEmulator,
  proxyFirestore,
  startFirestoreEmulator,
  startOnFirestore,
} from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { digest, newToken } from '../tokens';

const site = siteForAllTests();
const jar = findFirestoreEmulator();
// It starts while the first test waits out its deadline.
const starting = jar && startFirestoreEmulator(jar);
afterAll(async () => starting && (await starting).stop());

test('a commit that lands and then fails is answered so that an instant retry works', async () => {
  const code = await site.client.code();
  const { store } = site.backend;
  const transact = store.transact.bind(store);
  jest.spyOn(store, 'transact').mockImplementationOnce(async (...given) => {
    await transact(...given);
    throw new Error('The connection was lost');
  });

  expect((await site.client.exchange(code)).status).toBe(503);
  expect((await site.client.exchange(code)).status).toBe(200);
});

(jar ? test : test.skip)(
  "60 exchanges outlive a 5 s pause of Firestore (needs Google's emulator)",
  async () => {
    const emulator = await starting;
    // Google's front end keeps a connection alive while the database behind it stalls.
    const frontEnd = await proxyFirestore(emulator.host);
    process.env.FIRESTORE_EMULATOR_HOST = frontEnd.host;
    const { backend, client, close } = await startOnFirestore(site);
    async function untilAnswered(ask: () => Promise<{ status: number; body }>) {
      const reply = await ask();
      return reply.status === 503 ? { ...(await untilAnswered(ask)), wasRetried: true } : reply;
    }
    try {
      const issued = await backend.store.get('codes', digest(await client.code()));
      const codes = Array.from({ length: 60 }, newToken);
      await backend.store.transact([], (transaction) => {
        for (const code of codes)
          transaction.put('codes', digest(code), { ...issued, signInId: code });
      });
      // Spread out, so that the pause finds some at every point.
      const exchanges = codes.map((code, index) =>
        sleep(index * 5).then(() => untilAnswered(() => client.exchange(code))),
      );
      await sleep(250);
      await sleep(5000, emulator.pause()).then((resume) => resume());
      const replies = await Promise.all(exchanges);
      const refreshes = await Promise.all(
        replies.map(({ body }) => untilAnswered(() => client.refresh(body))),
      );

      expect(replies.some(({ wasRetried }) => wasRetried)).toBe(true);
      expect(refreshes.map(({ status }) => status)).toEqual(Array(60).fill(200));
    } finally {
      await close();
      frontEnd.close();
    }
  },
);
