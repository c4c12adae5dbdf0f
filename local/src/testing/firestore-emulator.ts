import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, dirname, join } from 'node:path';

const JAR_IN_SDK = 'platform/cloud-firestore-emulator/cloud-firestore-emulator.jar';
const MAIN_CLASS = 'com.google.cloud.datastore.emulator.firestore.CloudFirestore';

export interface FirestoreEmulator {
  host: string;
  /** Freezes it in the middle of whatever it is doing, until the result is called. */
  pause(): () => void;
  stop(): Promise<void>;
}

function onPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find((file) => existsSync(file));
}

/** Google's emulator: FIRESTORE_EMULATOR_JAR, or else the one in the Cloud SDK on PATH. */
export function findFirestoreEmulator(): string | undefined {
  if (process.env.FIRESTORE_EMULATOR_JAR) return process.env.FIRESTORE_EMULATOR_JAR;
  const gcloud = onPath('gcloud');
  const jar = gcloud && join(dirname(realpathSync(gcloud)), '..', JAR_IN_SDK);
  return jar && existsSync(jar) && onPath('java') ? jar : undefined;
}

/** The emulator does not say which port it took when given 0. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startFirestoreEmulator(jar: string): Promise<FirestoreEmulator> {
  const port = await freePort();
  const options = ['start', '--host=127.0.0.1', `--port=${port}`];
  const java = spawn('java', ['-XX:TieredStopAtLevel=1', '-cp', jar, MAIN_CLASS, ...options]);
  const closed = once(java, 'close');

  let output = '';
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      if (output.includes('is now running')) resolve();
    };
    java.stdout.on('data', read);
    java.stderr.on('data', read);
    closed.then(() => reject(new Error(`The Firestore emulator stopped:\n${output}`)), reject);
  });
  return {
    host: `127.0.0.1:${port}`,
    pause() {
      java.kill('SIGSTOP');
      return () => java.kill('SIGCONT');
    },
    async stop() {
      java.kill('SIGKILL');
      await closed;
    },
  };
}
