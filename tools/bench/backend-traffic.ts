// The load generator. It uses `node:http`, since `fetch` would cost more than the servers do.
import { randomInt } from 'node:crypto';
import { Agent, request } from 'node:http';
import { demoSecret } from '@porchlight/local';

export const AT_ONCE = 50;

export interface Target {
  origin: string;
  refreshTokens: string[];
}

type Reply = Record<string, unknown>;

const agent = new Agent({ keepAlive: true });

function post(url: string, client: string, fields: string): Promise<Reply> {
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  return new Promise<string>((resolve, reject) => {
    request(url, { method: 'POST', agent, headers }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      response.on('end', () => resolve(text)).on('error', reject);
    })
      .on('error', reject)
      .end(`client_id=${client}&client_secret=${demoSecret(client)}&${fields}`);
  }).then((text) => JSON.parse(text) as Reply);
}

/** Gives the access token. A refusal ends the benchmark, and so does an ID token, which is more work. */
export async function refreshAnyLink({ origin, refreshTokens }: Target): Promise<string> {
  const token = refreshTokens[randomInt(refreshTokens.length)];
  const fields = `grant_type=refresh_token&refresh_token=${token}`;
  const reply = await post(`${origin}/oauth/token`, 'alexa', fields);
  if (typeof reply.access_token === 'string' && !reply.id_token) return reply.access_token;
  throw new Error(`A refresh answered ${JSON.stringify(reply)}`);
}

export async function refreshAndIntrospect(target: Target): Promise<void> {
  const fields = `token=${await refreshAnyLink(target)}`;
  const reply = await post(`${target.origin}/oauth/introspect`, 'device-cloud', fields);
  if (reply.active !== true) throw new Error(`An introspection answered ${JSON.stringify(reply)}`);
}

/** Keeps `AT_ONCE` calls under way for that many seconds, and gives how many ended in each second. */
export async function rateOf(call: () => Promise<unknown>, seconds: number): Promise<number> {
  const end = performance.now() + seconds * 1000;
  let count = 0;
  const caller = async (): Promise<void> => {
    for (await call(); performance.now() < end; await call()) count += 1;
  };
  await Promise.all(Array.from({ length: AT_ONCE }, caller));
  return count / seconds;
}
