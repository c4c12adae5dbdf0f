import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { firebaseToolsFolder } from '@porchlight/local';
import type { Config } from '@porchlight/shared/config';
import { Fault } from '@porchlight/shared/contract';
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

/** Gives the result of a command's `--json` form, or throws its error. */
export async function askFirebase<Result>(args: string[]): Promise<Result> {
  const command = await firebaseCommand();
  // It runs only in a project's folder, and leaves a log there.
  const cwd = mkdtempSync(join(tmpdir(), 'porchlight-firebase-'));
  try {
    writeFileSync(join(cwd, 'firebase.json'), '{}');
    const child = spawn(process.execPath, [command, ...args, '--json'], {
      cwd,
      env: process.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [printed, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    const { result, error = 'it stopped with no message' } = JSON.parse(printed || '{}') as {
      result: Result;
      error?: string;
    };
    if (code === 0) return result;
    throw new Fault(`firebase ${args.join(' ')} failed: ${stripVTControlCharacters(error)}`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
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
