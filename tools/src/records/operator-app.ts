import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Fault, messageOf } from '@porchlight/shared/contract';
import { applicationDefault, initializeApp, type App, type Credential } from 'firebase-admin/app';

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

function usesServiceAccountFile(): boolean {
  try {
    const file = readFileSync(process.env.GOOGLE_APPLICATION_CREDENTIALS ?? '', 'utf8');
    return (JSON.parse(file) as { type?: string }).type !== 'authorized_user';
  } catch {
    return false;
  }
}

/** The project as a command sees it, through application default credentials. */
export async function operatorApp(projectId: string): Promise<App> {
  // Auth refuses a person's login without it. A service account would need one more role with it.
  if (!usesServiceAccountFile()) process.env.GOOGLE_CLOUD_QUOTA_PROJECT ||= projectId;
  const credential = applicationDefault();
  if (!process.env.FIRESTORE_EMULATOR_HOST) await checkAccess(projectId, credential);
  return initializeApp({ projectId, credential }, `operator ${randomUUID()}`);
}
