// The program that runs `oidc-provider` for the benchmark, set up to do a refresh as we do.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { Provider, type Adapter } from 'oidc-provider';
import type { Target } from './backend-traffic';

export interface PeerOptions {
  clientId: string;
  secret: string;
  /** One for each link. */
  userIds: string[];
}

const HOUR = 3600;
const YEAR = 365 * 24 * HOUR;
/** With no `openid` in it, no ID token is signed. */
const SCOPE = 'offline_access';

async function startPeer({ clientId, secret, userIds }: PeerOptions): Promise<Target> {
  // Its own adapter is not among its exports, and so has no types.
  const { default: MemoryAdapter } = createRequire(__filename)(
    'oidc-provider/lib/adapters/memory_adapter.js',
  ) as { default: new (model: string, records: Map<string, unknown>) => Adapter };
  const server = createServer({ keepAliveTimeout: 60_000 });
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  // Its own cache keeps only 1,000 records, and would forget the links.
  const records = new Map();
  const provider = new Provider(origin, {
    adapter: (model) => new MemoryAdapter(model, records),
    clients: [
      {
        client_id: clientId,
        client_secret: secret,
        token_endpoint_auth_method: 'client_secret_post',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: ['https://assistant.example/return'],
      },
    ],
    routes: { token: '/oauth/token' },
    rotateRefreshToken: false,
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: HOUR, RefreshToken: YEAR, Grant: YEAR },
    features: { devInteractions: { enabled: false } },
  });
  server.on('request', express().use(provider.callback()));

  const client = await provider.Client.find(clientId);
  if (!client) throw new Error(`oidc-provider does not know the client ${clientId}`);
  const refreshTokens: string[] = [];
  for (const accountId of userIds) {
    const grant = new provider.Grant({ accountId, clientId });
    grant.addOIDCScope(SCOPE);
    const link = { accountId, client, scope: SCOPE, gty: 'authorization_code' };
    const token = new provider.RefreshToken({ ...link, grantId: await grant.save() });
    refreshTokens.push(await token.save());
  }
  return { origin, refreshTokens };
}

process.on('disconnect', () => process.exit());
process.once('message', async (options: PeerOptions) => process.send?.(await startPeer(options)));
