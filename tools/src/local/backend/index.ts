import type { RequestListener } from 'node:http';
import type { Config } from '@porchlight/shared/config/schema';
import { DEVICE_CLOUD, type Backend } from '../../../../functions/src/backend';
import { EMULATED_DEADLINES } from '../../../../functions/src/http/host';
import { MINUTE } from '../../../../functions/src/limits';
import { forgetUser } from '../../../../functions/src/links/links';
import { describeFailure, logLine, type WriteLine } from '../../../../functions/src/log';
import { policyOf } from '../../../../functions/src/production/settings';
import { demoSecret, type LocalEnvironment } from '../environment';
import { readAccountsFile } from './accounts-file';
import { startAuthEmulator } from './auth-emulator';
import { emulatedIdentity } from './emulated-identity';
import type { EmulatorUser } from './emulator-user';
import { LocalAccounts } from './local-accounts';
import { openLocalStore } from './local-store';
import { mountFunctions } from './mount-functions';

const FUNCTION_PATHS = /^\/(api|oauth)\//;
const EMULATOR_PATHS = /^\/((identitytoolkit|securetoken)\.googleapis\.com|emulator)\//;
const CLEAN_UP_INTERVAL = 5 * MINUTE;

export interface LocalBackendOptions {
  config: Config;
  dataDir: string;
  environment: LocalEnvironment;
  accountsFile?: string;
  log?: WriteLine;
  now?: () => number;
}

export interface LocalBackend {
  handles(url: string): boolean;
  listener: RequestListener;
  /** What the handlers work with. It settles when the Auth emulator answers; requests wait for it. */
  backend: Promise<Backend>;
  close(): Promise<void>;
}

function demoSecrets({ assistants }: LocalEnvironment): Backend['secrets'] {
  return {
    alexa: [demoSecret(assistants.alexa.clientId)],
    google: [demoSecret(assistants.google.clientId)],
    [DEVICE_CLOUD]: [demoSecret(DEVICE_CLOUD)],
  };
}

/** The production handlers, with LMDB for Firestore and the Auth emulator for Firebase Auth. */
export async function startLocalBackend(options: LocalBackendOptions): Promise<LocalBackend> {
  const { config, dataDir, environment, accountsFile, log = console.log, now = Date.now } = options;
  const logFailure = (step: string) => (error: unknown) => {
    log(logLine({ step, outcome: 'failed', reason: describeFailure(error) }, {}));
  };

  const accounts = new LocalAccounts(dataDir);
  if (accountsFile) accounts.apply(readAccountsFile(accountsFile));
  const store = openLocalStore(dataDir);

  const follow = async (userId: string, user?: EmulatorUser): Promise<void> => {
    accounts.follow(userId, user);
    if (!user) await forgetUser(store, userId, now());
  };
  const emulator = startAuthEmulator(
    environment.firebase.projectId,
    accounts.allUsers(),
    ({ userId, user }) => follow(userId, user).catch(logFailure('save-account')),
  );
  const backend = emulator.host.then((host): Backend => ({
    policy: policyOf(config, { assistants: environment.assistants, trustedProxies: 0 }),
    secrets: demoSecrets(environment),
    store,
    identity: emulatedIdentity(environment.firebase, host),
    locations: accounts,
    now,
  }));
  backend.catch(logFailure('start-auth-emulator'));
  const functions = mountFunctions({ backend: () => backend, log, deadlines: EMULATED_DEADLINES });

  const cleanUp = (): Promise<void> => store.removeExpired(now()).catch(logFailure('clean-up'));
  let cleaning = cleanUp();
  const timer = setInterval(() => (cleaning = cleanUp()), CLEAN_UP_INTERVAL).unref();

  return {
    backend,
    handles: (url) => FUNCTION_PATHS.test(url) || EMULATOR_PATHS.test(url),
    listener(request, response) {
      if (!EMULATOR_PATHS.test(request.url ?? '')) return functions(request, response);
      emulator.proxy(request, response).catch(() => response.writeHead(503).end());
    },
    async close() {
      clearInterval(timer);
      await Promise.all([emulator.close(), cleaning]);
      await store.close();
    },
  };
}
