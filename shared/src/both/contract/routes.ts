import { matchRoutes } from 'react-router-dom';

export const HOME_PATH = '/home';

/** These go to the maker's marketing site when it has one. */
export const MARKETING_PATHS = ['/', HOME_PATH, '/about-us', '/contact-us', '/faq', '/product'];

/** The router's `*` stops at the end of a line, so it would match no path that has one in it. */
export function withoutLineEnds(pathname: string): string {
  return pathname.replace(/%0[AD]|%E2%80%A[89]|[\n\r\u2028\u2029]/gi, '%20');
}

/** Which of these React Router paths the router chooses for an address. */
export function routeFor(paths: string[], pathname: string): string | undefined {
  const routes = paths.map((path) => ({ path }));
  return matchRoutes(routes, { pathname: withoutLineEnds(pathname) })?.[0]?.route.path;
}

/** The first screen that has a route for the address, and that route. */
export function matchScreen<Entry extends { paths: string[] }>(
  screens: Entry[],
  pathname: string,
): { screen: Entry; route: string } | undefined {
  for (const screen of screens) {
    const route = routeFor(screen.paths, pathname);
    if (route) return { screen, route };
  }
  return undefined;
}

/** True for two spellings of one path, such as `a+b` and `a%2Bb`. */
export function isSamePath(one: string, other: string): boolean {
  try {
    return decodeURIComponent(one) === decodeURIComponent(other);
  } catch {
    return false;
  }
}
