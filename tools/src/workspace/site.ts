// Which site a command is meant for. Only `start` and `dev` may make one.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { hasLocalStore } from '@porchlight/local';
import { Fault } from '@porchlight/shared/contract';
import { DEFAULT_DATA, openWorkspace, type Workspace, type WorkspaceOptions } from './workspace';

export interface OpenSite extends Workspace {
  /** For the command's output. */
  name: string;
}

/** What a command must find in a data folder. */
interface Need {
  isIn(dataDir: string, isNamed: boolean): boolean;
  /** Its command also takes --production. */
  hasLiveTwin: boolean;
}

function hasReleases(dataDir: string, isNamed: boolean): boolean {
  // `dev` leaves releases of remotes in a team's own folder, but none of the shell.
  return existsSync(join(dataDir, 'sites', isNamed ? '' : 'shell'));
}

function isEmptyFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory() && readdirSync(path).length === 0;
}

const NEEDS = {
  records: { isIn: hasLocalStore, hasLiveTwin: true },
  releases: { isIn: hasReleases, hasLiveTwin: true },
  // A slip of the hand names a folder that is missing or holds something else, not an empty one.
  roomForRelease: {
    isIn: (dataDir, isNamed) =>
      hasReleases(dataDir, isNamed) || (isNamed && isEmptyFolder(dataDir)),
    hasLiveTwin: false,
  },
} satisfies Record<string, Need>;

export type SiteNeed = keyof typeof NEEDS;

function findDataFolder({ config, dataDir }: Workspace, need: Need, isNamed: boolean): string {
  const places = [
    ...new Set([dataDir, ...(isNamed ? [] : [resolve(config.folder, DEFAULT_DATA)])]),
  ];
  const [found, ...others] = places.filter((place) => need.isIn(place, isNamed));
  if (!found) {
    const live = need.hasLiveTwin ? 'add --production' : 'use "deploy"';
    throw new Fault(
      `There is no site in ${places.join(' or ')}, so nothing was done. ` +
        `Name the site's data folder with --data, or run "porchlight start" to make one. For the site on Firebase, ${live}.`,
    );
  }
  const other = others.find((place) => realpathSync(place) !== realpathSync(found));
  if (other) throw new Fault(`Both ${found} and ${other} hold a site. Choose one with --data.`);
  return found;
}

export function openSite(
  options: WorkspaceOptions & { production?: boolean },
  needed: SiteNeed,
): OpenSite {
  const workspace = openWorkspace(options);
  const { projectId } = workspace.config.firebase;
  if (options.production) return { ...workspace, name: `the Firebase project ${projectId}` };

  const need: Need = NEEDS[needed];
  const isNamed = options.data !== undefined;
  const dataDir = findDataFolder(workspace, need, isNamed);
  if (need.hasLiveTwin && !isNamed && !projectId.startsWith('demo-')) {
    throw new Fault(
      `There are two sites, so nothing was done. Add --production for the one in the Firebase project ${projectId}, ` +
        `or "--data ${relative('', dataDir)}" for the local one.`,
    );
  }
  return { ...workspace, dataDir, name: `the local site at ${dataDir}` };
}
