import { once } from 'node:events';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';

/** What browsers, old and new, send for another site's fetch, form, frame or picture. */
export const OTHER_SITES = [
  { origin: 'https://other.example' },
  { origin: 'null' },
  { origin: 'http://localhost:1' },
  { origin: 'https://other.example', 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'cors' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' },
  { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' },
];

/** `fetch` would put its own `Host` and `Sec-Fetch-Mode` in the place of these. */
export async function askWithHeaders(method: string, url: string, headers: OutgoingHttpHeaders) {
  const sent = request(url, { method, headers }).end(method === 'POST' ? '{}' : undefined);
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  const allowedOrigin = reply.headers['access-control-allow-origin'];
  return { status: reply.statusCode, allowedOrigin, text: await text(reply) };
}
