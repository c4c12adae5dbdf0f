import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Message {
  headers: Record<string, string>;
  body: string;
}
export type Request = Message & { path: string; method: string };
export type Answer = Message & { status: number };
export type Forward = (request: Request) => Promise<Answer>;
export type Tamper = (request: Request, forward: Forward) => Promise<Answer> | Answer;

const PER_CONNECTION = /^(host|connection|keep-alive|content-length|(content|transfer)-encoding)$/;

function endToEnd(headers: Iterable<[string, unknown]>) {
  const kept = [...headers].filter(([name]) => !PER_CONNECTION.test(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
}

export async function listen(listener: RequestListener) {
  const server = createServer({ keepAliveTimeout: 60_000 }, listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, close: () => server.close().closeAllConnections() };
}

export function jsonAnswer(status: number, value: object): Answer {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

/** Stands in front of a site. `tamper` may change a request or its answer, or throw to hang up. */
export function startProxy(site: string, tamper: Tamper) {
  const forward: Forward = async ({ path, method, headers, body }) => {
    const init = { method, headers, body: body || undefined, redirect: 'manual' } as const;
    const reply = await fetch(site + path, init);
    return { status: reply.status, headers: endToEnd(reply.headers), body: await reply.text() };
  };
  return listen(async (incoming, outgoing) => {
    const { url: path = '/', method = 'GET' } = incoming;
    const headers = endToEnd(Object.entries(incoming.headers));
    try {
      const answer = await tamper({ path, method, headers, body: await text(incoming) }, forward);
      outgoing.writeHead(answer.status, answer.headers).end(answer.body);
    } catch {
      outgoing.destroy();
    }
  });
}
