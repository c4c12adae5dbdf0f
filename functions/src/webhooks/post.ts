import { unescape } from 'node:querystring';
import { isLoopback } from '@porchlight/shared/contract';
import { Webhook } from 'standardwebhooks';
import { SECOND } from '../limits';

const TIMEOUT = 4 * SECOND;

export interface Sender {
  /** One, or two during a rotation. Each signs. */
  secrets: string[];
  /** A site that is not live may have a live site's config. */
  onlyToLoopback: boolean;
}

export interface Post {
  address: string;
  /** The same for each attempt. Standard Webhooks allows no dot in it. */
  id: string;
  payload: object;
}

/** `fetch` refuses an address that has a user and a password. */
function takeLogin(url: URL): { Authorization?: string } {
  if (!url.username && !url.password) return {};
  const login = Buffer.from(unescape(`${url.username}:${url.password}`));
  url.username = url.password = '';
  return { Authorization: `Basic ${login.toString('base64')}` };
}

/** One attempt, signed by Standard Webhooks. Says how it went, without the address. */
export async function post(sender: Sender, { address, id, payload }: Post): Promise<string> {
  if (sender.onlyToLoopback && !isLoopback(address)) return 'held';
  const body = JSON.stringify(payload);
  const sentAt = new Date();
  try {
    const url = new URL(address);
    const headers = {
      'Content-Type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / SECOND)),
      'webhook-signature': sender.secrets
        .map((secret) => new Webhook(secret).sign(id, sentAt, body))
        .join(' '),
      ...takeLogin(url),
    };
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    return response.ok ? 'delivered' : `failed-${response.status}`;
  } catch {
    return 'failed-unreachable';
  }
}
