import {
  findFirestoreEmulator,
  proxyFirestore,
  startFirestoreEmulator,
  startOnFirestore,
} from '@porchlight/local/testing';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { GrpcStatus } from 'firebase-admin/firestore';

const jar = findFirestoreEmulator();

// The functions have production's deadline here, so a late second attempt is a 503.
(jar ? describe : describe.skip)(
  "the token endpoint on Firestore (needs Google's emulator)",
  () => {
    const site = siteForAllTests();
    let emulator, proxy, functions, client, tokens;

    beforeAll(async () => {
      emulator = await startFirestoreEmulator(jar);
      proxy = await proxyFirestore(emulator.host);
      process.env.FIRESTORE_EMULATOR_HOST = proxy.host;
      functions = await startOnFirestore(site);
      client = functions.client;
      // The emulator's first transaction can take longer than a login may.
      await functions.backend.store.transact([['links', 'none']], () => {});
      tokens = (await client.exchange(await client.code())).body;
    });
    afterAll(async () => {
      await functions.close();
      proxy.close();
      await emulator.stop();
    });

    /** The status of an exchange whose transaction, and no earlier read, meets the trouble. */
    async function exchangeAfter(makeTrouble: () => void) {
      const code = await client.code();
      const { store } = functions.backend;
      const transact = store.transact.bind(store);
      jest.spyOn(store, 'transact').mockImplementationOnce((...given) => {
        makeTrouble();
        return transact(...given);
      });
      return (await client.exchange(code)).status;
    }

    test("names the links' database in the routing header of each request", async () => {
      await functions.backend.store.ofUser('links', 'ann');
      const routed = proxy.seen.map(({ method, headers }) => {
        const route = decodeURIComponent(headers['x-goog-request-params']);
        return `${method} ${/\/databases\/([^/]+)/.exec(route)?.[1]}`;
      });

      expect(new Set(routed)).toEqual(
        new Set(
          ['BatchGetDocuments', 'Commit', 'RunQuery'].map((name) => `${name} assistant-links`),
        ),
      );
    });

    describe.each(['BatchGetDocuments', 'Commit'])('at %s', (method) => {
      test('refreshes after its connection has gone silent', async () => {
        proxy.silenceAt = method;
        expect([(await client.refresh(tokens)).status, proxy.silenceAt]).toEqual([200, undefined]);
      });

      test('exchanges a code after its connection has gone silent', async () => {
        const status = await exchangeAfter(() => (proxy.silenceAt = method));
        expect([status, proxy.silenceAt]).toEqual([200, undefined]);
      });

      test.each([
        'ABORTED',
        'CANCELLED',
        'DEADLINE_EXCEEDED',
        'INTERNAL',
        'RESOURCE_EXHAUSTED',
        'UNAUTHENTICATED',
        'UNAVAILABLE',
        'UNKNOWN',
      ])('exchanges a code after one %s', async (name) => {
        const status = await exchangeAfter(() => proxy.failOnce.set(method, GrpcStatus[name]));
        expect([status, proxy.failOnce.size]).toEqual([200, 0]);
      });
    });

    test('takes a refused commit for an outage, and keeps the link', async () => {
      proxy.failOnce.set('Commit', GrpcStatus.PERMISSION_DENIED);
      expect((await client.refresh(tokens)).status).toBe(503);
      expect((await client.refresh(tokens)).status).toBe(200);
    });
  },
);
