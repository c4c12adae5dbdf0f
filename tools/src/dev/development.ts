import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PARTS, type Part } from '@porchlight/shared/contract/parts';
import { messageOf } from '@porchlight/shared/fault';
import { watch } from 'chokidar';
import { readInputs } from '../build/inputs';
import { startStack, type Stack, type StackOptions } from '../local/stack';
import { prerender } from '../prerender/prerender';
import { hasChanged } from '../releases/build-release';
import { release } from '../releases/operations';
import { copyLiveRelease, PartStore } from '../releases/part-store';
import { releaseChanged } from '../releases/release-changed';
import type { Target } from '../releases/target';
import { BuildEvents } from './build-events';

const SETTLE_MS = 80;

/** Each save is a release, checked like any other, into a scratch copy of the live site. */
async function prepare(local: Target, scratch: string, parts: Part[]): Promise<Target> {
  // A remote cannot be shown without a shell. Other remotes are simply absent until released.
  const needsShell = !parts.includes('shell') && !new PartStore(local.sitesDir, 'shell').live();
  if (needsShell) await releaseChanged(local, ['shell']);
  rmSync(scratch, { recursive: true, force: true });
  for (const part of PARTS.filter((other) => !parts.includes(other))) {
    copyLiveRelease(part, local.sitesDir, scratch);
  }
  return releaseChanged({ ...local, sitesDir: scratch, development: true }, parts);
}

async function rebuild(target: Target, part: Part, events: BuildEvents): Promise<void> {
  try {
    if (await hasChanged(target, part)) {
      await release(target, [part]);
      await prerender(target);
    } else if (!events.isShowingFaultOf(part)) {
      return;
    }
    events.announce(part);
  } catch (error) {
    console.error(messageOf(error));
    events.announce(part, messageOf(error));
  }
}

export async function startDevelopment(options: StackOptions, parts: Part[]): Promise<Stack> {
  const scratch = join(options.dataDir, 'dev');
  const stack = await startStack({
    ...options,
    prepare: (local) => prepare(local, scratch, parts),
  });
  const events = new BuildEvents();
  stack.servers.shell.handler = events.addTo(stack.servers.shell.handler);

  let queue = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;
  const rebuildAll = async (): Promise<void> => {
    for (const part of parts) await rebuild(stack.target, part, events);
  };
  const inputs = await Promise.all(parts.map((part) => readInputs(part, options.config)));
  const watcher = watch(
    inputs.flatMap(({ paths }) => paths),
    { ignoreInitial: true },
  );
  watcher.on('all', () => {
    clearTimeout(settling);
    settling = setTimeout(() => (queue = queue.then(rebuildAll)), SETTLE_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));

  return {
    ...stack,
    async close() {
      await watcher.close();
      await stack.close();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
