import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { firebaseToolsFolder } from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';
import { hostingSite, type Deployable } from './production-target';
import { CODEBASE } from './write-output';

export async function firebaseCommand(): Promise<string> {
  return join(await firebaseToolsFolder(), 'lib/bin/firebase.js');
}

/** Runs the pinned firebase-tools, with no shell between. True if it succeeded. */
export async function runFirebase(args: string[], options: SpawnOptions): Promise<boolean> {
  const command = await firebaseCommand();
  const [code] = await once(spawn(process.execPath, [command, ...args], options), 'close');
  return code === 0;
}

export function deployArguments(config: Config, deployable: Deployable): string[] {
  if (deployable === 'functions') {
    const { projectId, database } = config.firebase;
    return [
      'deploy',
      '--project',
      projectId,
      '--only',
      `functions:${CODEBASE},firestore:${database}`,
    ];
  }
  const { projectId, site } = hostingSite(config, deployable);
  return ['deploy', '--project', projectId, '--only', `hosting:${site}`];
}
