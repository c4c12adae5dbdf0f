import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { TestBackendOptions } from './backend';
import type { Operations } from './count-operations';
import { LinkClient } from './link-client';

export interface BackendProcess {
  pid?: number;
  client: LinkClient;
  usage(): Promise<Operations & { authRequests: number; peakBytes: number }>;
  /** From now on, a server before the Auth emulator counts `authRequests`. */
  watchAuth(): Promise<unknown>;
  /** With SIGKILL. */
  kill(): Promise<void>;
}

export function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const fail = (code: number) => reject(new Error(`The child process ended with ${code}`));
    child.once('exit', fail).once('message', (message) => {
      child.off('exit', fail);
      resolve(message as Message);
    });
  });
}

export const BACKEND_PROGRAM = join(__dirname, 'backend-child.ts');

/**
 * The local backend in a process of its own. All that it writes is inside `dataDir`.
 * A `bundle` of the program runs as the product does, with no compiler beside it.
 */
export async function startBackendProcess(
  options: TestBackendOptions & { dataDir: string },
  bundle?: string,
): Promise<BackendProcess> {
  const child = fork(bundle ?? BACKEND_PROGRAM, {
    execArgv: bundle ? [] : ['--import', 'tsx'],
    cwd: __dirname,
  });
  const exited = once(child, 'exit');
  const ask = <Message>(question: object): Promise<Message> => {
    child.send(question);
    return nextMessage(child);
  };
  return {
    pid: child.pid,
    client: new LinkClient(await ask<string>(options)),
    usage: () => ask({}),
    watchAuth: () => ask({ watchAuth: true }),
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
