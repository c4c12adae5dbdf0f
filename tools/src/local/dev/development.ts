import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PARTS, type Part } from '@porchlight/shared/contract';
import { copyLiveRelease } from '../../release/part-store';
import { startStack, type Stack, type StackOptions } from '../stack';
import { devOrigin } from './dev-origin';
import { Workbench } from './workbench';

/** Serves the site with these parts under Fast Refresh, and the others as they are live. */
export async function startDevelopment(options: StackOptions, wanted: Part[]): Promise<Stack> {
  // Fast Refresh needs React's development build, which the live shell does not have.
  const parts = PARTS.filter((part) => part === 'shell' || wanted.includes(part));
  const sitesDir = join(options.dataDir, 'dev');
  const workbench = new Workbench();
  const clearAway = async (): Promise<void> => {
    await workbench.close();
    rmSync(sitesDir, { recursive: true, force: true });
  };

  const stack = await startStack({
    ...options,
    async prepare(local) {
      rmSync(sitesDir, { recursive: true, force: true });
      const target = { ...local, sitesDir, development: true };
      for (const part of PARTS) {
        if (parts.includes(part)) await workbench.add(target, part);
        else copyLiveRelease(part, local.sitesDir, sitesDir);
      }
      return target;
    },
  }).catch(async (error: unknown) => {
    await workbench.close();
    throw error;
  });
  for (const part of parts) {
    const server = stack.servers[part];
    server.handler = devOrigin(join(sitesDir, part), server.handler, () => workbench.settled);
  }
  stack.servers.shell.handler = workbench.events.addTo(stack.servers.shell.handler);
  return { ...stack, close: () => stack.close().then(clearAway) };
}
