import type { Identity } from '@porchlight/functions';
import { FirebaseIdentity } from '@porchlight/functions/firebase';
import type { FirebaseSettings } from '@porchlight/shared/contract';
import { initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';

/** Production's identity code, pointed at the emulator. */
export function emulatedIdentity(
  { projectId, apiKey }: FirebaseSettings,
  emulatorHost: string,
): Identity {
  // The Admin SDK takes both only from the environment. The second stops it looking for a cloud.
  process.env.FIREBASE_AUTH_EMULATOR_HOST = emulatorHost;
  process.env.METADATA_SERVER_DETECTION = 'none';
  const app = initializeApp({ projectId }, `emulator at ${emulatorHost}`);
  // Its client keeps the address that it finds when it is first made.
  getAuth(app);
  return new FirebaseIdentity(app, { apiKey, emulatorHost });
}
