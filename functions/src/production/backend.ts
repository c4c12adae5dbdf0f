import { applicationDefault, initializeApp } from 'firebase-admin/app';
import type { Backend } from '../backend';
import { Tally } from '../funnel/tally';
import { Firestore } from '../google/firestore';
import { FirebaseIdentity } from '../identity/firebase-identity';
import { firestoreLocations } from '../links/firestore-locations';
import type { WriteLine } from '../log';
import { FirestoreStore } from '../storage/firestore-store';
import { acceptedValues, AMAZON_SECRET, readSecrets } from './secrets';
import type { Settings } from './settings';

export function productionBackend(
  { firebase, locationShape, policy }: Settings,
  log: WriteLine,
): Backend {
  const projectId = process.env.GCLOUD_PROJECT;
  const emulatorHost = process.env.FIREBASE_AUTH_EMULATOR_HOST;
  const app = initializeApp({ projectId, credential: applicationDefault() }, 'account-linking');
  const store = new FirestoreStore(new Firestore(app, firebase.database));
  return {
    policy,
    secrets: readSecrets(policy, process.env),
    amazonSecret: acceptedValues(process.env[AMAZON_SECRET])[0],
    store,
    tally: new Tally(store, Date.now),
    identity: new FirebaseIdentity(app, { apiKey: firebase.apiKey, emulatorHost }),
    locations: firestoreLocations(new Firestore(app), firebase.locationsCollection, locationShape),
    log,
    now: Date.now,
  };
}
