import { randomUUID } from 'node:crypto';
import type { Config } from '@porchlight/shared/config';
import { Fault, messageOf } from '@porchlight/shared/contract';
import { applicationDefault, initializeApp, type Credential } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { getFirestore } from 'firebase-admin/firestore';
import { FirestoreStore } from '../storage/firestore-store';
import type { RecordSource } from './source';

const NO_SUCH_USER = ['auth/user-not-found', 'auth/invalid-email'];

/** Firestore's client would report missing credentials only much later, and by crashing. */
async function checkAccess(projectId: string, credential: Credential): Promise<void> {
  if (projectId.startsWith('demo-')) {
    throw new Fault(`firebase.projectId is "${projectId}". Set it to your Firebase project's id.`);
  }
  try {
    await credential.getAccessToken();
  } catch (error) {
    throw new Fault(
      `Google Cloud credentials are needed for ${projectId}. Run "gcloud auth application-default ` +
        `login", or set GOOGLE_APPLICATION_CREDENTIALS. (${messageOf(error)})`,
    );
  }
}

/** Firestore and Firebase Auth, through application default credentials. */
export async function productionSource({ firebase }: Config): Promise<RecordSource> {
  const { projectId, database } = firebase;
  const credential = applicationDefault();
  if (!process.env.FIRESTORE_EMULATOR_HOST) await checkAccess(projectId, credential);

  const app = initializeApp({ projectId, credential }, `records ${randomUUID()}`);
  return {
    store: new FirestoreStore(getFirestore(app, database)),
    async findUserId(email) {
      try {
        return (await getAuth(app).getUserByEmail(email)).uid;
      } catch (error) {
        if (NO_SUCH_USER.includes((error as { code?: string }).code ?? '')) return undefined;
        throw error;
      }
    },
  };
}
