import type { Config } from '@porchlight/shared/config';
import { Fault, type Menus } from '@porchlight/shared/contract';
import { claimFault, claimFaults, readMenu } from '../claims';
import { siteRules } from '../hosting/rules';
import { withLock } from '../lock';
import type { Release } from '../manifest';
import { PartStore } from '../part-store';
import type { Target } from '../target';
import { assemble, leaveOut } from './assemble';
import { replacePages } from './pages-store';
import { createRenderer, type Renderer } from './renderer';

function menusOf({ remotes }: Config, { site }: Renderer, releases: Release[]): Menus {
  const menus: Menus = {};
  for (const [name, { label, routes }] of Object.entries(remotes)) {
    const release = releases.find(({ manifest }) => manifest.part === name);
    const foreign: Menus[string] = label ? [{ label, to: `/${routes[0]}`, in: ['header'] }] : [];
    const menu = release ? readMenu(release.manifest, site.remotes).menu : foreign;
    if (menu) menus[name] = menu;
  }
  return menus;
}

function usableReleases({ sitesDir, environment }: Target): Release[] {
  return Object.keys(environment.origins).flatMap((part) => {
    try {
      const release = new PartStore(sitesDir, part).live();
      const faults = release ? claimFaults(release.manifest, environment.remotes) : [];
      if (faults.length > 0 && part === 'shell')
        throw Fault.listing('The config has faults:', faults);
      for (const fault of faults) console.error(`${fault}. That is left out.`);
      return release ?? [];
    } catch (error) {
      leaveOut(part, error);
      return [];
    }
  });
}

/** Assembles the site's HTML from the live releases, with no build. Gives the number of files. */
export function prerender(target: Target): Promise<number> {
  const { config, sitesDir, environment, development } = target;
  return withLock(sitesDir, async () => {
    const releases = usableReleases(target);
    const shell = releases.find(({ manifest }) => manifest.part === 'shell');
    if (!shell) throw new Fault('The shell has no live release to prerender. Release it first.');

    const renderer = createRenderer(shell, environment);
    const { site } = renderer;
    const menus = menusOf(config, renderer, releases);
    const owns = ({ manifest }: Release, path: string): boolean =>
      !claimFault(manifest, path, site.remotes);
    const files = await assemble(renderer, { site, shell, menus, development, owns }, releases);
    const ids = releases.map(({ manifest }) => [manifest.part, manifest.id]);
    replacePages(sitesDir, files, { releases: Object.fromEntries(ids), rules: siteRules(site) });
    return files.size;
  });
}
