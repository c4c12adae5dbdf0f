import { readFileSync } from 'node:fs';
import {
  headTags,
  entryNamed,
  isLinkPage,
  originOf,
  ownerOf,
  POINTER_FILE,
  releaseFileUrl,
  matchScreen,
  styleMark,
  type Asset,
  type Boot,
  type Menus,
  type PageHead,
  type Site,
  type Snapshot,
} from '@porchlight/shared/contract';
import { FONT_FILE } from '../../build/shell-content';
import { inside } from '../../workspace/files';
import { readNotices } from '../claims';
import type { Release } from '../manifest';
import { element, escapeMarkup, inlineJson } from './markup';

export const AUTH_STAND_IN_PATH = '/emulator/gapi-stand-in.js';
export const HOT_RELOAD_PATH = '/dev/hot-reload.js';

export type PageRollouts = Record<string, { percent: number; release: Release }>;

export interface DocumentRequest {
  site: Site;
  menus: Menus;
  pathname: string;
  markup: string;
  head: PageHead;
  snapshot?: Snapshot;
  shell: Release;
  /** The release whose screen the page will show, if that is known. */
  owner?: Release;
  development?: boolean;
  rollouts?: PageRollouts;
}

function shellUrl(shell: Release, path: string): string {
  return releaseFileUrl('', shell.manifest.id, path);
}

/** The one script that is inline. The site's policy names its hash. */
function starterOf({ folder, manifest }: Release): string | undefined {
  return manifest.starter && readFileSync(inside(folder, manifest.starter.path), 'utf8');
}

function inlineStyle({ folder }: Release, asset: Asset): string {
  const css = readFileSync(inside(folder, asset.path), 'utf8').replace(/<\/style/gi, '<\\/style');
  return element('style', { 'data-href': styleMark(asset) }, css);
}

function styles({ site, shell, owner, pathname, development }: DocumentRequest): string[] {
  // A hot update can replace a stylesheet only if it is linked.
  const style = (release: Release, asset: Asset): string => {
    if (!development) return inlineStyle(release, asset);
    const { part, id } = release.manifest;
    const href = releaseFileUrl(originOf(site, part), id, asset.path);
    return element('link', { rel: 'stylesheet', href });
  };
  // `optional` never swaps the font in under the reader, so it causes no layout shift.
  const font = `font-family:Figtree;font-weight:300 900;font-display:optional`;
  const brand = `@font-face{${font};src:url(${shellUrl(shell, FONT_FILE)})}:root{--accent:${site.brand.accent}}`;
  const screen = owner && matchScreen(owner.manifest.screens, pathname)?.screen;
  return [
    element('style', {}, brand),
    ...shell.manifest.entryStyles.map((asset) => style(shell, asset)),
    ...(screen ? screen.styles.map((asset) => style(owner, asset)) : []),
  ];
}

type Attributes = Record<string, string>;

const PRELOAD = { rel: 'preload', as: 'script', fetchpriority: 'low' };

/** A release that the page's markup did not come from needs its styles and data too. */
function remotePreloads(
  { site, pathname, owner, snapshot }: DocumentRequest,
  release: Release,
): Attributes[] {
  const { part, id, entry, screens, files } = release.manifest;
  const screen = matchScreen(screens, pathname)?.screen;
  const link = (path: string): Attributes => ({
    ...PRELOAD,
    href: releaseFileUrl(originOf(site, part), id, path),
    crossorigin: '',
  });
  const asset = ({ path, integrity }: Asset): Attributes => ({ ...link(path), integrity });
  const own = [entry, ...(screen?.scripts ?? [])].map(asset);
  if (release === owner) return own;
  const data = Object.keys(snapshot?.data ?? {}).filter((path) => Object.hasOwn(files, path));
  return [
    ...own,
    ...(screen?.styles ?? []).map((style) => ({ ...asset(style), as: 'style' })),
    ...data.map((path) => ({ ...link(path), as: 'fetch' })),
  ];
}

function rolloutOf(request: DocumentRequest): Boot['rollout'] {
  const { shell, owner, rollouts = {} } = request;
  const rollout = owner && shell.manifest.rollsOut && entryNamed(rollouts, owner.manifest.part);
  if (!rollout) return undefined;
  const { percent, release } = rollout;
  return {
    release: release.manifest.id,
    percent,
    live: remotePreloads(request, owner),
    next: remotePreloads(request, release),
  };
}

/** Names every script that the page will need, so that none waits for another to be found. */
function scripts(request: DocumentRequest): string[] {
  const { site, shell, owner, pathname } = request;
  const preload = (attributes: Record<string, string>): string =>
    element('link', { ...PRELOAD, ...attributes });
  // A preload is used only by a request like it, and an older shell holds its chunks to no hash.
  const checked = ({ integrity }: Asset): Record<string, string> =>
    shell.manifest.chunks ? { crossorigin: '', integrity } : {};
  const fromShell = (asset: Asset): string =>
    preload({ href: shellUrl(shell, asset.path), ...checked(asset) });
  const { entry: own } = shell.manifest;
  const main = element(
    'script',
    { defer: '', src: shellUrl(shell, own.path), ...checked(own), 'data-shell': '' },
    '',
  );
  const viaFederation = (pointer: string): string[] => [
    main,
    preload({ as: 'fetch', href: pointer, crossorigin: '' }),
    ...shell.manifest.federationScripts.map(fromShell),
  ];
  const foreign = entryNamed(site.remotes, ownerOf(pathname, site.remotes))?.foreign;
  if (!owner) return foreign ? viaFederation(foreign.manifest) : [main];

  const { part, screens } = owner.manifest;
  const screenScripts = matchScreen(screens, pathname)?.screen.scripts ?? [];
  if (part === 'shell') return [main, ...screenScripts.map(fromShell)];

  return [
    ...viaFederation(`${originOf(site, part)}/${POINTER_FILE}`),
    ...(rolloutOf(request) ? [] : remotePreloads(request, owner).map(preload)),
  ];
}

/** The local stack's own scripts, which are in no release and no deploy. */
function localScripts({ site, pathname, development }: DocumentRequest): string[] {
  const signsInLocally = site.firebase.authEmulatorUrl && isLinkPage(site, pathname);
  return [signsInLocally && AUTH_STAND_IN_PATH, development && HOT_RELOAD_PATH].flatMap((src) =>
    src ? element('script', { defer: '', src }, '') : [],
  );
}

function languageOf({ language = 'en', shell }: Site): string {
  return `lang="${escapeMarkup(language)}"${shell?.direction === 'rtl' ? ' dir="rtl"' : ''}`;
}

export function renderDocument(request: DocumentRequest): string {
  const { site, menus, shell, owner, pathname, head, markup, snapshot } = request;
  const { id: shellRelease, shared, chunks } = shell.manifest;
  const versions = Object.entries(shared).map(([name, { version }]) => [name, version]);
  const boot: Boot = {
    site,
    shellRelease,
    versions: Object.fromEntries(versions),
    menus,
    chunks,
    notices: owner && readNotices(owner.manifest),
    snapshot,
    rollout: rolloutOf(request),
  };
  const starter = starterOf(shell);
  const described = headTags(head, site, pathname).map(({ name, attributes, json }) =>
    element(name, { ...attributes, 'data-head': '' }, json && inlineJson(json)),
  );
  const fontUrl = shellUrl(shell, FONT_FILE);
  return [
    `<!doctype html><html ${languageOf(site)}><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    element('title', {}, escapeMarkup(head.title)),
    element('link', { rel: 'icon', href: site.brand.logoUrl }),
    element('link', { rel: 'preload', as: 'font', href: fontUrl, crossorigin: '' }),
    ...localScripts(request),
    ...scripts(request),
    ...described,
    ...styles(request),
    '</head><body>',
    element('div', { id: 'root' }, markup),
    element('script', { id: 'boot', type: 'application/json' }, inlineJson(boot)),
    starter ? element('script', {}, starter) : '',
    '</body></html>',
  ].join('\n');
}
