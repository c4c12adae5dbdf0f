import { applicationDefault, initializeApp } from 'firebase-admin/app';
import type { Backend } from '../backend/backend';
import { Tally } from '../funnel/tally';
import { FirebaseIdentity } from '../identity/firebase-identity';
import { firestoreLocations } from '../links/firestore-locations';
import type { WriteLine } from '../log';
import { FirestoreStore } from '../storage/firestore-store';
import { quickFirestore } from '../storage/quick-firestore';
import { isEmulatedDemo } from './readiness';
import {
  acceptedValues,
  AMAZON_SECRET,
  CONTACT_WEBHOOK_SECRET,
  EVENTS_SECRET,
  readSecrets,
} from './secrets';
import type { Settings } from './settings';

export function productionBackend(
  { firebase, locationShape, policy }: Settings,
  log: WriteLine,
  deadline: number,
): Backend {
  const projectId = process.env.GCLOUD_PROJECT;
  const emulatorHost = process.env.FIREBASE_AUTH_EMULATOR_HOST;
  const app = initializeApp({ projectId, credential: applicationDefault() }, 'account-linking');
  const store = new FirestoreStore(quickFirestore(app, deadline, firebase.database));
  const locations = quickFirestore(app, deadline).collection(firebase.locationsCollection);
  return {
    policy,
    secrets: readSecrets(policy, process.env),
    amazonSecret: acceptedValues(process.env[AMAZON_SECRET])[0],
    secretWebhookUrl: acceptedValues(process.env[CONTACT_WEBHOOK_SECRET])[0],
    sender: {
      secrets: acceptedValues(process.env[EVENTS_SECRET]),
      onlyToLoopback: isEmulatedDemo(process.env),
    },
    store,
    tally: new Tally(store, Date.now),
    identity: new FirebaseIdentity(app, { apiKey: firebase.apiKey, emulatorHost }),
    locations: firestoreLocations(locations, locationShape),
    log,
    now: Date.now,
  };
}
