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
  const tally = new Tally(store, Date.now);
  // An idle instance has hardly any processor time, until it is told to stop.
  process.once('SIGTERM', () => void tally.save().then(() => process.exit()));
  return {
    policy,
    secrets: readSecrets(policy, process.env),
    amazonSecret: acceptedValues(process.env[AMAZON_SECRET])[0],
    store,
    tally,
    identity: new FirebaseIdentity(app, { apiKey: firebase.apiKey, emulatorHost }),
    locations: firestoreLocations(new Firestore(app), firebase.locationsCollection, locationShape),
    log,
    now: Date.now,
  };
}
