// The local stack's stand-ins ask nobody to sign in, and any page in the browser can call localhost.
import type { IncomingMessage, ServerResponse } from 'node:http';

/** A page can point its own name at 127.0.0.1, but cannot change the `Host` that it then sends. */
export function isLoopbackHost(host = ''): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(host);
}

/** Browsers set both headers themselves, and scripts send neither. */
export function isFromAnotherOrigin({ headers }: IncomingMessage): boolean {
  const { host, origin, 'sec-fetch-site': site } = headers;
  if (site) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && origin !== `http://${host}`;
}

/** Unlike a page on another port of this machine. */
export function isFromTheWeb({ headers }: IncomingMessage): boolean {
  const { origin, 'sec-fetch-site': site } = headers;
  return origin ? !isLoopbackHost(URL.parse(origin)?.host) : site === 'cross-site';
}

/** The page that had the link cannot read what it opens. */
export function isFollowedLink({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && headers['sec-fetch-mode'] === 'navigate';
}

export function refuseStranger(response: ServerResponse): void {
  response.writeHead(403, { 'Content-Type': 'text/plain; charset=utf-8' });
  response.end(
    'The local stack answers only as localhost, and only to its own pages and scripts\n',
  );
}
