/**
 * A release knows no redirect address, so the authorise address that its check renders names this
 * one. It counts as registered on the server only, and leads nowhere.
 */
export const PROBE_REDIRECT = 'about:blank';
