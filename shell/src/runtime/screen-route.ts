import { matchPath, type RouteObject } from 'react-router-dom';
import type { View } from './view';

/**
 * A screen is the route that it declared, under a route for its first segment. So `..` from
 * `/alexa/login` is `/alexa`, as it would be had the remote been mounted there in one app.
 */
export function screenRoute(view: View): RouteObject {
  if (view.kind !== 'page') return { path: '*', element: null };
  const { element } = view.page;
  if (view.route === '*') return { path: '*', element };
  const [first, ...rest] = view.route.split('/').filter(Boolean);
  const deeper = rest.length > 0 ? [{ path: rest.join('/'), element }] : [];
  // At the first segment alone, the router prefers the parent to its child `*`.
  return { path: first, children: [{ index: true, element }, ...deeper] };
}

/** A screen starts afresh when this changes: at each path, or for a layout, above its own routes. */
export function mountKey(view: View, pathname: string): string {
  const match = view.kind === 'page' && view.isLayout ? matchPath(view.route, pathname) : null;
  return match?.pathnameBase ?? pathname;
}
