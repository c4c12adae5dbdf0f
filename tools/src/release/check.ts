import { readFileSync } from 'node:fs';
import {
  CONTRACT_VERSION,
  Fault,
  incompatibilities,
  routeFor,
  messageOf,
  nameOf,
  ownerOf,
  REMOTES,
  type Environment,
  type Part,
} from '@porchlight/shared/contract';
import { inside, integrityOf, isFile } from '../workspace/files';
import { createRenderer, type Renderer } from './prerender/renderer';
import type { Release, Releases } from './manifest';

const MAX_LISTED = 12;

export function fileProblems({ folder, manifest }: Release): string[] {
  return Object.entries(manifest.files).flatMap(([path, recorded]) => {
    const file = inside(folder, path);
    if (!isFile(file)) return `${nameOf(manifest)}: ${path} is missing`;
    const found = integrityOf(readFileSync(file));
    if (found === recorded) return [];
    return `${nameOf(manifest)}: ${path} was altered (released as ${recorded}, now ${found})`;
  });
}

function routeProblems({ manifest }: Release): string[] {
  const { part, screens, pages, probes } = manifest;
  const patterns = screens.flatMap(({ paths }) => paths);
  const foreign = [...patterns, ...pages]
    .filter((path) => ownerOf(path) !== part)
    .map((path) => `${nameOf(manifest)} claims ${path}, which belongs to ${ownerOf(path)}`);
  const tried = [...pages, ...probes];
  const untried = screens
    .filter(({ paths }) => !tried.some((path) => routeFor(paths, path)))
    .map(({ name }) => `${nameOf(manifest)} lists no page or probe for its screen "${name}"`);
  return [...foreign, ...untried];
}

function contractProblems({ manifest }: Release): string[] {
  if (manifest.contract === CONTRACT_VERSION) return [];
  return [
    `${nameOf(manifest)} has contract ${manifest.contract}; this command knows ${CONTRACT_VERSION}`,
  ];
}

async function renderProblems(
  renderer: Renderer,
  release: Release,
  shell: Release,
): Promise<string[]> {
  const { manifest } = release;
  const problems: string[] = [];
  for (const pathname of [...manifest.pages, ...manifest.probes]) {
    try {
      await renderer.renderPage(release, pathname);
    } catch (error) {
      const host = release === shell ? '' : ` in ${nameOf(shell.manifest)}`;
      problems.push(
        `${nameOf(manifest)} fails to render ${pathname.slice(0, 80)}${host}: ${messageOf(error)}`,
      );
    }
  }
  return problems;
}

function refuseIfAny(problems: string[]): void {
  if (problems.length === 0) return;
  const more = problems.length > MAX_LISTED ? [`and ${problems.length - MAX_LISTED} more`] : [];
  const listed = [...problems.slice(0, MAX_LISTED), ...more];
  throw Fault.listing('Refused, and what is live has not changed:', listed);
}

/** Throws unless the site would work with the `changed` parts of `releases` live. */
export async function checkReleases(
  releases: Releases,
  changed: Part[],
  environment: Environment,
): Promise<void> {
  const releasesOf = (parts: Part[]): Release[] => parts.flatMap((part) => releases[part] ?? []);
  const candidates = releasesOf(changed);
  refuseIfAny(
    candidates.flatMap((release) => [...fileProblems(release), ...routeProblems(release)]),
  );

  // A remote released before any shell is checked when the first shell is released.
  const { shell } = releases;
  const isNewShell = changed.includes('shell');
  const remotes = releasesOf(REMOTES.filter((remote) => isNewShell || changed.includes(remote)));
  if (shell)
    refuseIfAny(remotes.flatMap(({ manifest }) => incompatibilities(shell.manifest, manifest)));
  refuseIfAny(candidates.flatMap(contractProblems));
  if (!shell) return;

  const renderer = createRenderer(shell, environment);
  const problems: string[] = [];
  for (const release of isNewShell ? [shell, ...remotes] : remotes) {
    problems.push(...(await renderProblems(renderer, release, shell)));
  }
  refuseIfAny(problems);
}
