import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { DEFAULT_PORT, localEnvironment, type LocalEnvironment } from '@porchlight/local';
import { Fault } from '@porchlight/shared/contract';
import { isFile, readStored, replaceJson, unlessDamaged } from '@porchlight/shared/files';
import { STACK_FILE, type Workspace } from '../workspace/workspace';
import type { Target } from './target';

interface StackRecord {
  format: 1;
  port: number;
  pid: number;
  configFile?: string;
}

function recordFile(dataDir: string): string {
  return join(dataDir, STACK_FILE);
}

function readRecord(dataDir: string): StackRecord | undefined {
  return readStored(
    recordFile(dataDir),
    'It only notes the port that was last served, and "porchlight start" writes it anew.',
  );
}

/** Asks both the process and the port, since after a `kill -9` either may have found a new owner. */
async function isRunning({ pid, port }: StackRecord): Promise<boolean> {
  try {
    process.kill(pid, 0);
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

/** The pages name their origins, so a data folder is served on one port at a time. */
export async function claimDataFolder(
  { dataDir, configFile }: Workspace,
  port: number,
): Promise<void> {
  const last = unlessDamaged(() => readRecord(dataDir));
  if (last && last.port !== port && (await isRunning(last))) {
    throw new Fault(`${dataDir} is being served on port ${last.port}. Stop that, or use --data.`);
  }
  replaceJson(recordFile(dataDir), {
    format: 1,
    port,
    pid: process.pid,
    configFile,
  } satisfies StackRecord);
}

/** The shell and its pages are made from the config, so another one would replace the site's settings. */
export function checkServedWith({ dataDir, configFile }: Workspace): void {
  const served = readRecord(dataDir)?.configFile;
  if (served && served !== configFile && isFile(served)) {
    throw new Fault(
      `The site in ${dataDir} was started with ${served}, so nothing was done. Name the config that you mean with --config.`,
    );
  }
}

/** The data folder's releases, by default at the port on which they were last served. */
export function localTarget(
  { config, dataDir }: Workspace,
  port = readRecord(dataDir)?.port ?? DEFAULT_PORT,
): Target & { environment: LocalEnvironment } {
  return { config, sitesDir: join(dataDir, 'sites'), environment: localEnvironment(config, port) };
}
