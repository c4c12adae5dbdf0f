import {
  accountsFor,
  findFirestoreEmulator,
  startFirestoreEmulator,
  startOnFirestore,
  startTestBackend,
} from '@porchlight/functions/testing';
import { median } from './median';
import type { Row } from './row';

const ROUNDS = 41;
const NAMES = ['ann', 'bob', 'cat', 'dan'];
const TARGET = 1.3;
const ROW = {
  measure: 'Four right passwords at once on Firestore, from one address beside four',
  target: `${TARGET}× or less`,
};

/** One address means one record of attempts, which all four must count in. */
export async function benchLogins(): Promise<Row> {
  const jar = findFirestoreEmulator();
  if (!jar)
    return { ...ROW, result: "not measured: needs Google's Firestore emulator", met: false };

  const site = await startTestBackend({
    config: { linking: { trustedProxies: 1 } },
    accounts: accountsFor(NAMES),
  });
  const firestore = await startFirestoreEmulator(jar);
  process.env.FIRESTORE_EMULATOR_HOST = firestore.host;
  const { client, close } = await startOnFirestore(site);
  async function time(addresses: number): Promise<number> {
    const start = performance.now();
    const replies = await Promise.all(
      NAMES.map((name, index) =>
        client.login({
          email: `${name}@example.com`,
          forwardedFor: `192.0.2.${index % addresses}`,
        }),
      ),
    );
    if (replies.some(({ status }) => status !== 'ok')) throw new Error('A login was refused');
    return performance.now() - start;
  }
  try {
    const rounds: [number, number][] = [];
    while (rounds.length < ROUNDS) rounds.push([await time(1), await time(4)]);
    const [one, four] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
    const result = `${Math.round(one)} ms beside ${Math.round(four)} ms: ${(one / four).toFixed(2)}×`;
    return { ...ROW, result, met: one / four <= TARGET };
  } finally {
    await close();
    delete process.env.FIRESTORE_EMULATOR_HOST;
    await Promise.all([site.close(), firestore.stop()]);
  }
}
