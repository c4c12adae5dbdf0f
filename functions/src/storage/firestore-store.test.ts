import {
  emulatedDatabase,
  findFirestoreEmulator,
  firestoreRig,
  startFirestoreEmulator,
  type FirestoreEmulator,
} from '@porchlight/local/testing';
import { resolveConfig } from '@porchlight/shared/config';
import { Timestamp } from 'firebase-admin/firestore';
import { firestoreLocations } from '../links/firestore-locations';
import { permittedLocations } from '../links/locations';
import { FIRESTORE_INDEXES } from './firestore-setup';
import format1 from './testing/format-1.json';
import { storeSuite } from './testing/store-suite';

const jar = findFirestoreEmulator();

(jar ? describe : describe.skip)("Firestore (needs Google's emulator)", () => {
  let emulator: FirestoreEmulator;
  beforeAll(async () => {
    emulator = await startFirestoreEmulator(jar!);
    process.env.FIRESTORE_EMULATOR_HOST = emulator.host;
  });
  afterAll(() => emulator.stop());

  describe('as a store', () => storeSuite(firestoreRig));

  test('stores each expiry as a Timestamp, in a field that has a TTL policy', async () => {
    const { store, database, dispose } = await firestoreRig();
    await store.put('accessTokens', 'one', { linkId: 'link', expiresAt: 5000 });
    const stored = await database.doc('accessTokens/one').get();
    await dispose();

    expect(stored.get('expiresAt')).toEqual(Timestamp.fromMillis(5000));
    for (const { kind, envelope } of format1.records) {
      const policy = FIRESTORE_INDEXES.fieldOverrides.find(
        ({ collectionGroup, ttl }) => collectionGroup === kind && ttl,
      );
      const mayExpire = 'expiresAt' in envelope || kind === 'messages';
      expect(policy?.fieldPath).toBe(mayExpire ? 'expiresAt' : undefined);
    }
  });

  test("reads the app's locations, whatever the user id, and never a subcollection", async () => {
    const database = emulatedDatabase();
    const userId = 'ann.b`c\\';
    const owned = { name: 'Home', userDetails: { [userId]: { role: 1 } } };
    await database.doc('locations/home').set({ ...owned, alarmCode: '1234' });
    await database
      .doc('locations/theirs')
      .set({ name: 'Theirs', userDetails: { bob: { role: 1 } } });
    await database.doc('locations/theirs/notes/mine').set(owned);
    await database.doc('locations/empty').set({});
    const locations = firestoreLocations(
      database.collection('locations'),
      resolveConfig({}, { folder: __dirname }).linking.locations,
    );

    const ids = [
      'home',
      'theirs',
      'theirs/notes/mine',
      'empty',
      'gone',
      '',
      '..',
      '__id__',
      '\ud800',
    ];
    expect([...(await locations.ofUser(userId))]).toEqual([['home', owned]]);
    expect(await permittedLocations(locations, { userId, ids, roles: [1] })).toEqual(['home']);
    await database.terminate();
  });
});
