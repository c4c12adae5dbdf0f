import { REMOTE_ROUTES, type Assistant } from '../../contract/parts';

/**
 * A release knows no redirect address, so the authorise address that its check renders names this
 * one. It counts as registered on the server only, and leads nowhere.
 */
export const PROBE_REDIRECT = 'about:blank';

export function loginPath(assistant: Assistant): string {
  return `/${REMOTE_ROUTES[assistant][0]}/login`;
}

/** The authorise route is this path, followed by `/{uid}/{url}/{locations}`. */
export function authoriseRoot(assistant: Assistant): string {
  return `/${REMOTE_ROUTES[assistant][0]}/success`;
}
