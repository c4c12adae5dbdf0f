import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf, PARTS, type Part } from '@porchlight/shared/contract';
import { watch, type FSWatcher } from 'chokidar';
import { inputPaths, isInput } from '../../build/inputs';
import { checkReleases } from '../../release/check';
import { copyLiveRelease, liveReleases } from '../../release/part-store';
import { prerender } from '../../release/prerender/prerender';
import type { Target } from '../../release/target';
import { startStack, type Stack, type StackOptions } from '../stack';
import { BuildEvents } from './build-events';
import { devOrigin } from './dev-origin';
import { WatchedPart } from './watched-part';

/** Lets an editor finish saving, and the page fetch its hot update, before slower work starts. */
const SETTLE_MS = 150;

/** Follows the saves to some parts: the open page first, then the HTML for the next one. */
class Workbench {
  readonly events = new BuildEvents();
  /** Settles when the site's files are those of the newest save. */
  settled = Promise.resolve();
  private readonly opened: (WatchedPart | FSWatcher)[] = [];

  async add(target: Target, part: Part): Promise<void> {
    const watched: WatchedPart = new WatchedPart(target, part, () => {
      void this.attempt(part, async () => this.events.built(part, watched.hash()));
      this.enqueue(part, () => this.refreshPages(target, watched));
    });
    const changed: string[] = [];
    const readChanges = async (): Promise<void> => {
      if (changed.length === 0) return;
      const hasRestarted = await watched.read(changed.splice(0));
      this.events.built(part, hasRestarted ? undefined : watched.hash());
      await this.refreshPages(target, watched);
    };
    const paths = await inputPaths(part, target.config);
    const watcher = watch(paths, { ignoreInitial: true, ignored: (path) => !isInput(path, paths) });
    watcher.on('all', (_event, file) => {
      if (!watched.needsReading(file)) return;
      changed.push(file);
      this.enqueue(part, readChanges);
    });
    this.opened.push(watcher, watched);

    console.log(`Watching ${part}...`);
    const first = async (): Promise<void> => {
      await watched.read();
      await watched.publish();
      await this.check(target, part);
    };
    // A remote's fault can be mended while the site runs, but there is no site without a shell.
    await (part === 'shell'
      ? watched.read().then(() => watched.publish())
      : this.attempt(part, first));
  }

  async close(): Promise<void> {
    for (const each of this.opened) await each.close();
    await this.settled;
  }

  private check({ sitesDir, environment }: Target, part: Part): Promise<void> {
    return checkReleases(liveReleases(sitesDir, ['shell', part]), [part], environment);
  }

  private async refreshPages(target: Target, watched: WatchedPart): Promise<void> {
    await watched.publish();
    await this.check(target, watched.part);
    await prerender(target);
  }

  private enqueue(part: Part, work: () => Promise<void>): void {
    const quiet = pause(SETTLE_MS);
    this.settled = this.settled.then(() => quiet).then(() => this.attempt(part, work));
  }

  private async attempt(part: Part, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.events.failed(part, messageOf(error)));
  }
}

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
