import {
  FirebaseIdentity,
  firestoreLocations,
  FirestoreStore,
} from '@porchlight/functions/firebase';
import type { Config } from '@porchlight/shared/config';
import { getAuth } from 'firebase-admin/auth';
import { getFirestore } from 'firebase-admin/firestore';
import { CloudLog } from './cloud-log';
import { operatorApp } from './operator-app';
import type { KnownUser, RecordSource } from './source';

const NO_SUCH_USER = ['auth/user-not-found', 'auth/invalid-email'];
const USERS_IN_A_LOOKUP = 100;

/** Firestore and Firebase Auth. */
export async function productionSource({ firebase, linking }: Config): Promise<RecordSource> {
  const app = await operatorApp(firebase.projectId);
  // The emulators have no Cloud Logging.
  const cloudLog = process.env.FIRESTORE_EMULATOR_HOST ? undefined : new CloudLog(app);
  const store = new FirestoreStore(getFirestore(app, firebase.database));
  const appDatabase = getFirestore(app);
  const emulatorHost = process.env.FIREBASE_AUTH_EMULATOR_HOST;
  const identity = new FirebaseIdentity(app, { apiKey: firebase.apiKey, emulatorHost });
  return {
    store,
    locations: firestoreLocations(
      appDatabase.collection(firebase.locationsCollection),
      linking.locations,
    ),
    log: (line) => (cloudLog ? cloudLog.write(line) : console.error(line)),
    now: Date.now,
    findAccount: (userId) => identity.findAccount(userId),
    async findUsers(userIds) {
      const found = new Map<string, KnownUser>();
      for (let start = 0; start < userIds.length; start += USERS_IN_A_LOOKUP) {
        const batch = userIds.slice(start, start + USERS_IN_A_LOOKUP).map((uid) => ({ uid }));
        for (const { uid, email, metadata } of (await getAuth(app).getUsers(batch)).users) {
          // It is given in whole seconds.
          found.set(uid, { email, lastSignedInAt: Date.parse(metadata.lastSignInTime) + 999 || 0 });
        }
      }
      return found;
    },
    async findUserId(email) {
      try {
        return (await getAuth(app).getUserByEmail(email)).uid;
      } catch (error) {
        if (NO_SUCH_USER.includes((error as { code?: string }).code ?? '')) return undefined;
        throw error;
      }
    },
    async close() {
      await Promise.all([cloudLog?.close(), store.close(), appDatabase.terminate()]);
    },
  };
}
