import {
  authoriseRoot,
  Fault,
  HOME_PATH,
  MARKETING_PATHS,
  messageOf,
  type Part,
} from '@porchlight/shared/contract';
import type { Release } from '../manifest';
import { robots, sitemap } from './crawler-files';
import { renderDocument, type DocumentRequest } from './document';
import { fillFrame, type FrameRequest, type Renderer, type Screens } from './renderer';

type Assembly = Pick<DocumentRequest, 'site' | 'shell' | 'menus' | 'development' | 'rollouts'> & {
  owns(release: Release, path: string): boolean;
};

/** A page that only boots the shell. */
interface BarePage {
  file: string;
  pathname: string;
  title: string;
  /** Whose screen it will show. */
  part?: Part;
  isListed?: boolean;
}

export function fileOf(pathname: string): string {
  return `${decodeURIComponent(pathname).slice(1)}.html`;
}

/** Its pages still load through 404.html, and no other team is held up. */
export function leaveOut(part: Part, error: unknown): void {
  if (part === 'shell') throw error;
  console.error(`${part} could not be prerendered: ${messageOf(error)}`);
}

/** Every address with no file, the authorise screens, and the foreign remotes. */
function barePages({ site }: Assembly): BarePage[] {
  const { linkTitle = 'Link your account', notFound = 'Page not found' } =
    site.shell?.messages ?? {};
  const authorise = Object.keys(site.assistants).map((part) => {
    const path = authoriseRoot(part);
    return { file: fileOf(path), pathname: `${path}/-/-/-`, title: linkTitle, part };
  });
  const foreign = Object.values(site.remotes).flatMap(({ routes, foreign: { title } = {} }) =>
    title
      ? routes.map((route) => ({
          file: `${route}.html`,
          pathname: `/${route}`,
          title,
          isListed: true,
        }))
      : [],
  );
  return [{ file: '404.html', pathname: '/404', title: notFound }, ...authorise, ...foreign];
}

function ownPages({ site, owns }: Assembly, owner: Release): Required<FrameRequest>[] {
  const redirected = site.marketingSiteUrl ? MARKETING_PATHS : [];
  return owner.manifest.pages
    .filter((path) => !redirected.includes(path) && owns(owner, path))
    .map((pathname) => ({ pathname, owner }));
}

/** The site's files, by name. A release gives only what is inside its own pages' `<main>`. */
export async function assemble(
  renderer: Renderer,
  assembly: Assembly,
  releases: Release[],
): Promise<Map<string, string>> {
  const { site, menus } = assembly;
  const pages = releases.flatMap((owner) => ownPages(assembly, owner));
  const bare = barePages(assembly);
  const screensOf = async (owner: Release): Promise<[Release, Screens | void]> => [
    owner,
    await renderer.renderScreens(owner).catch((error) => leaveOut(owner.manifest.part, error)),
  ];
  const [frames, ...rendered] = await Promise.all([
    renderer.renderFrames([...pages, ...bare], menus),
    ...releases.map(screensOf),
  ]);
  const screens = new Map(rendered);
  const files = new Map<string, string>();
  const listed = new Set<string>();
  const attempt = (owner: Release, addPage: () => void): void => {
    try {
      addPage();
    } catch (error) {
      screens.delete(owner);
      leaveOut(owner.manifest.part, error);
    }
  };

  for (const [index, { file, pathname, title, part, isListed }] of bare.entries()) {
    const head = { title: `${title} | ${site.brand.name}`, description: title, noindex: !isListed };
    const page = { ...assembly, pathname, head, markup: frames[pages.length + index] ?? '' };
    files.set(file, renderDocument(page));
    const owner = releases.find(({ manifest }) => manifest.part === part);
    if (owner) attempt(owner, () => files.set(file, renderDocument({ ...page, owner })));
    if (isListed) listed.add(pathname);
  }
  for (const [index, { pathname, owner }] of pages.entries()) {
    const screen = screens.get(owner)?.get(pathname);
    if (!screen) continue;
    attempt(owner, () => {
      if ('fault' in screen) throw new Fault(`${pathname}: ${screen.fault}`);
      const markup = fillFrame(frames[index] ?? '', screen.markup);
      const html = renderDocument({ ...assembly, ...screen, owner, pathname, markup });
      files.set(fileOf(pathname), html);
      if (pathname === HOME_PATH) files.set('index.html', html);
      const { noindex, canonicalPath = pathname } = screen.head;
      if (!noindex && assembly.owns(owner, canonicalPath)) listed.add(canonicalPath);
    });
  }
  files.set('sitemap.xml', sitemap(site.origins.shell, listed));
  files.set('robots.txt', robots(site.origins.shell));
  return files;
}
