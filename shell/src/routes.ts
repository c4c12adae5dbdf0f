import {
  HOME_PATH,
  type BundledScreen,
  type Remote,
  type RemoteEntry,
  type Remotes,
} from '@porchlight/shared/contract';

/** A screen of the shell's own. Its name is its chunk's, by which a page's HTML preloads it. */
export type OwnScreen = Omit<BundledScreen, 'paths'>;

export interface ShellRoute {
  path: string;
  screen?: OwnScreen;
  /** The Markdown file that it shows, if that is not named like the path. */
  page?: string;
  /** Its live release says which screens it has under this path. */
  remote?: Remote;
  foreign?: RemoteEntry['foreign'];
  redirect?: string;
}

const landing: OwnScreen = {
  name: 'landing',
  load: () => import(/* webpackChunkName: "landing" */ './pages/landing/screen'),
};
const mobile: OwnScreen = {
  name: 'mobile',
  load: () => import(/* webpackChunkName: "mobile" */ './pages/mobile/screen'),
};
const showcase: OwnScreen = {
  name: 'showcase',
  load: () => import(/* webpackChunkName: "showcase" */ './pages/showcase/screen'),
};
const faq: OwnScreen = {
  name: 'faq',
  load: () => import(/* webpackChunkName: "faq" */ './pages/faq/screen'),
};
const contact: OwnScreen = {
  name: 'contact',
  load: () => import(/* webpackChunkName: "contact" */ './pages/contact/screen'),
};
const article: OwnScreen = {
  name: 'article',
  load: () => import(/* webpackChunkName: "article" */ './pages/article/screen'),
};

export const routes: ShellRoute[] = [
  { path: '/home', screen: landing },
  { path: '/dashboard', screen: landing, page: 'home' },
  { path: '/mobile', screen: mobile },
  { path: '/about-us', screen: showcase },
  { path: '/gallery', screen: showcase },
  { path: '/faq', screen: faq },
  { path: '/support/faq', screen: faq, page: 'faq' },
  { path: '/contact-us', screen: contact },
  { path: '/support', screen: contact, page: 'contact-us' },
  { path: '/privacypolicy', screen: article },
  { path: '/termsandconditions', screen: article },
  { path: '/delete-account', screen: article },
];

/** The rows for the paths that the maker's content has. A page of their own is an article. */
export function ownRoutes(paths: string[] = []): ShellRoute[] {
  return [
    ...paths.map((path) => routes.find((row) => row.path === path) ?? { path, screen: article }),
    { path: '*', redirect: HOME_PATH },
  ];
}

/** The rest of the table comes from the config, such as { path: '/alexa/*', remote: 'alexa' }. */
export function remoteRoutes(remotes: Remotes): ShellRoute[] {
  return Object.entries(remotes).flatMap(([remote, { routes: segments, foreign }]) =>
    segments.map((segment) => ({ path: `/${segment}/*`, remote, foreign })),
  );
}
