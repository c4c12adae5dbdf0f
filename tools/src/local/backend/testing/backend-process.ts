import { once } from 'node:events';
import { join } from 'node:path';
import type { TestBackendOptions } from '../../../../testing/backend';
import { forkCompiled, nextMessage } from './child-process';
import type { Operations } from './count-operations';
import { LinkClient } from './link-client';

export interface BackendProcess {
  client: LinkClient;
  usage(): Promise<Operations & { peakBytes: number }>;
  /** With SIGKILL. */
  kill(): Promise<void>;
}

/** The local backend in a process of its own. All that it writes is inside `dataDir`. */
export async function startBackendProcess(
  options: TestBackendOptions & { dataDir: string },
): Promise<BackendProcess> {
  const child = await forkCompiled(join(__dirname, 'backend-child.ts'), options.dataDir);
  const exited = once(child, 'exit');
  const ask = <Message>(question: object): Promise<Message> => {
    child.send(question);
    return nextMessage(child);
  };
  return {
    client: new LinkClient(await ask<string>(options)),
    usage: () => ask({}),
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
