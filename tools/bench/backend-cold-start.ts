import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { OAUTH_FUNCTION, secretName } from '@porchlight/functions';
import { DEMO_USER_IDS, demoSecret } from '@porchlight/local';
import {
  findFirestoreEmulator,
  LinkClient,
  nextMessage,
  startFirestoreEmulator,
  startTestBackend,
} from '@porchlight/local/testing';
import { DEMO_PROJECT } from '@porchlight/shared/config';
import { openRecords } from '../src/records/records';
import { bundleFunctions, writeFunctionsBundle } from '../src/release/deploy/functions-bundle';
import { packageRoot } from '../src/workspace/package-root';
import { inTurns } from './backend-turns';
import { ratioRow } from './ratio';
import type { Row } from './row';

// The first rounds warm the emulators, which stand in for services that are always running.
const TURNS = { rounds: 15, warmUps: 3 };
const TARGET = 1.5;
const TOKEN = 'a-refresh-token';
const SERVER = join(packageRoot, 'tools/src/release/deploy/testing/serve-function.js');
const ROW = {
  measure: 'Cold start to the first token, beside an empty function',
  target: `${TARGET}× or less`,
};

async function timeFirstRefresh(bundle: string): Promise<number> {
  const env = {
    ...process.env,
    GCLOUD_PROJECT: DEMO_PROJECT,
    FUNCTIONS_EMULATOR: 'true',
    FUNCTION_TARGET: OAUTH_FUNCTION,
    [secretName('alexa')]: demoSecret('alexa'),
  };
  const start = performance.now();
  const child = fork(SERVER, [bundle], {
    env,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  try {
    const client = new LinkClient(`http://127.0.0.1:${await nextMessage<number>(child)}`);
    const { status } = await client.refresh({ refresh_token: TOKEN });
    if (status !== 200) throw new Error(`The first refresh answered ${status}`);
    return performance.now() - start;
  } finally {
    child.kill();
    await exited;
  }
}

/** The reply is a real refresh, through the Firestore and Auth emulators. */
export async function benchColdStart(folder: string): Promise<Row> {
  const jar = findFirestoreEmulator();
  if (!jar)
    return { ...ROW, result: "not measured: needs Google's Firestore emulator", met: false };

  // This also points the environment, which each new process inherits, at its Auth emulator.
  const site = await startTestBackend({ config: { assistants: { alexa: { clientId: 'alexa' } } } });
  const firestore = await startFirestoreEmulator(jar);
  process.env.FIRESTORE_EMULATOR_HOST = firestore.host;
  try {
    const records = await openRecords(site, { production: true });
    const run = records.beginImport();
    await run.add([
      { assistant: 'alexa', userId: DEMO_USER_IDS.owner, token: TOKEN, locations: ['home'] },
    ]);
    await run.close();
    await records.close();
    const [real, empty] = [join(folder, 'functions'), join(folder, 'empty')];
    await writeFunctionsBundle(site.config, real);
    await bundleFunctions(join(packageRoot, 'tools/bench/empty-function.ts'), empty);

    const times = await inTurns(
      { ours: () => timeFirstRefresh(real), theirs: () => timeFirstRefresh(empty) },
      TURNS,
    );
    return ratioRow({ ...ROW, unit: 'ms', ...times, target: { atMost: TARGET } });
  } finally {
    delete process.env.FIRESTORE_EMULATOR_HOST;
    await Promise.all([site.close(), firestore.stop()]);
  }
}
