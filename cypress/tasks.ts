import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  editableCopy,
  REWORDED_TITLE,
  runCommand,
  startDevelopment,
  startForeignRemotes,
  startSite,
  startStockHost,
  temporaryFolder,
  unpackReleasedTeams,
  type EditableCopy,
  type TestSite,
} from '@porchlight/tools/testing';

/** Starts the main site, and lets specs start and steer others. README.md lists the tasks. */
export async function registerTasks(on) {
  const sites = new Map<string, TestSite>([['main', await startSite()]]);
  const siteOf = (name = 'main') => sites.get(name)!;
  let copy: EditableCopy | undefined;
  let development: ReturnType<typeof startDevelopment> | undefined;
  let foreign: ReturnType<typeof startForeignRemotes> | undefined;
  let host: ReturnType<typeof startStockHost> | undefined;
  const teams = temporaryFolder();

  const tasks = {
    async startSite({ site, ...options }) {
      // Visiting the new origin reruns `before`. A second new origin would do so for ever.
      if (!sites.has(site)) sites.set(site, await startSite(options));
      return siteOf(site).environment;
    },
    porchlight: ({ site, args }) => siteOf(site).run(args),
    releaseEdited({ site, edit = REWORDED_TITLE, args }) {
      copy ??= editableCopy();
      return copy.whileEdited(edit, () => siteOf(site).run(args, copy!.root));
    },
    releaseRouted({ site }) {
      const routed = editableCopy();
      routed.swapInRoutedRemote();
      return siteOf(site).run(['release', 'alexa'], routed.root).finally(routed.remove);
    },
    async newRemote({ name, flags = [] }) {
      const folder = join(teams, name);
      if (!existsSync(folder)) await runCommand(['new', 'remote', name, folder, ...flags]);
      return folder;
    },
    releasedTeams() {
      const folder = join(teams, 'released');
      mkdirSync(folder, { recursive: true });
      unpackReleasedTeams(folder);
      return folder;
    },
    startForeignRemotes: async () => (await (foreign ??= startForeignRemotes())).origin,
    breakForeignRemotes: async (fault) => Object.assign((await foreign)!.broken, fault),
    startStockHost: async () =>
      (await (host ??= startStockHost(siteOf().environment.origins))).origin,
    startDevelopment: async () => (await (development ??= startDevelopment())).origin,
    saveInDevelopment: async (edit) => void (await development)!.edit(edit),
    stopServer: ({ site, part }) => siteOf(site).stopServer(part),
    startServer: ({ site, part }) => siteOf(site).startServer(part),
    breakRequests: ({ site, ...fault }) => siteOf(site).breakRequests(fault),
    mendRequests: ({ site }) => siteOf(site).mendRequests(),
    requests: ({ site, part }) => siteOf(site).requests(part),
    output: ({ site }) => siteOf(site).output(),
    axeSource: () => readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'),
  };
  // Cypress takes an undefined result for a task that does not exist.
  const answering = Object.entries(tasks).map(([name, task]) => [
    name,
    async (options) => (await task(options ?? {})) ?? null,
  ]);
  on('task', Object.fromEntries(answering));

  on('after:spec', async () => {
    await (await development)?.stop();
    await (await foreign)?.stop();
    await (await host)?.stop();
    development = foreign = host = undefined;
    for (const [name, site] of [...sites].filter(([name]) => name !== 'main')) {
      await site.stop();
      sites.delete(name);
    }
  });
  on('after:run', async () => {
    await siteOf().stop();
    copy?.remove();
    rmSync(teams, { recursive: true });
  });
  return siteOf().environment;
}
