export const HOME_PATH = '/home';

/** These go to the maker's marketing site when it has one. */
export const MARKETING_PATHS = ['/', HOME_PATH, '/about-us', '/contact-us', '/faq', '/product'];

function segmentsOf(path: string): string[] {
  return path.toLowerCase().split('/').filter(Boolean);
}

/** Matches literal segments in any case, `:name` for one segment, and a last `*` for the rest. */
export function matchesPattern(pattern: string, pathname: string): boolean {
  const wanted = segmentsOf(pattern);
  const given = segmentsOf(pathname);
  const isOpenEnded = wanted.at(-1) === '*';
  if (isOpenEnded) wanted.pop();
  if (isOpenEnded ? given.length < wanted.length : given.length !== wanted.length) return false;
  return wanted.every((segment, index) => segment.startsWith(':') || segment === given[index]);
}

export function screenFor<Entry extends { paths: string[] }>(
  screens: Entry[],
  pathname: string,
): Entry | undefined {
  return screens.find(({ paths }) => paths.some((pattern) => matchesPattern(pattern, pathname)));
}

/** True for two spellings of one path, such as `a+b` and `a%2Bb`. */
export function isSamePath(one: string, other: string): boolean {
  try {
    return decodeURIComponent(one) === decodeURIComponent(other);
  } catch {
    return false;
  }
}
