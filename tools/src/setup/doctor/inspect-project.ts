// What `doctor` asks of the maker's project. Nothing here writes.
import { randomUUID } from 'node:crypto';
import {
  askToolkit,
  denialIn,
  locationReader,
  SECOND,
  settingsOf,
  type Misfit,
} from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';
import { withDeadline } from '@porchlight/shared/contract';

const SAMPLE_SIZE = 20;
const PATIENCE = 20 * SECOND;

export interface SampledLocation {
  id: string;
  fields: string[];
  hasLinker: boolean;
  misfits: Misfit[];
}

export async function inspectLocations({ firebase, linking }: Config): Promise<SampledLocation[]> {
  const { operatorApp } = await import('../../records/operator-app');
  const { getFirestore } = await import('firebase-admin/firestore');
  const database = getFirestore(await operatorApp(firebase.projectId));
  try {
    const query = database.collection(firebase.locationsCollection).limit(SAMPLE_SIZE);
    const { docs } = await withDeadline(query.get(), PATIENCE);
    const readLocation = locationReader(linking.locations);
    return docs.map((document) => {
      const { location, misfits } = readLocation(document.id, document.data());
      const roles = Object.values(location.userDetails).map(({ role }) => role);
      const hasLinker = linking.roles.some((role) => roles.includes(role));
      return { id: document.id, fields: Object.keys(document.data()), hasLinker, misfits };
    });
  } finally {
    // It would wait for a query that hangs.
    database.terminate().catch(() => undefined);
  }
}

interface RecaptchaConfig {
  recaptchaEnforcementState: { provider?: string; enforcementState?: string }[];
}

/** Signs in as the functions do, as someone who cannot exist, to meet whatever would stop them. */
export async function inspectSignIn(
  config: Config,
): Promise<{ refusedBy?: string; smsNeedsEnterprise: boolean }> {
  const { apiKey } = settingsOf(config).firebase;
  const toolkit = { apiKey, emulatorHost: process.env.FIREBASE_AUTH_EMULATOR_HOST };
  const body = { email: `${randomUUID()}@doctor.invalid`, password: randomUUID() };
  const [attempt, recaptcha] = await Promise.all([
    askToolkit(toolkit, 'v1/accounts:signInWithPassword', { body }),
    askToolkit<RecaptchaConfig>(
      toolkit,
      'v2/recaptchaConfig?clientType=CLIENT_TYPE_WEB&version=RECAPTCHA_ENTERPRISE',
    ),
  ]);
  const { verdict, cause } = denialIn('signInWithPassword', attempt);
  return {
    refusedBy: verdict === 'wrong' ? undefined : cause,
    smsNeedsEnterprise: (recaptcha.recaptchaEnforcementState ?? []).some(
      ({ provider, enforcementState }) =>
        provider === 'PHONE_PROVIDER' && enforcementState === 'ENFORCE',
    ),
  };
}
