import type { Authorization } from './authorization';
import { requestSite, type Reply } from './site-request';

export interface Credentials {
  clientId: string;
  /** Absent only to see that the site refuses. */
  secret?: string;
  sentIn: 'basic' | 'body';
}

export interface Tokens {
  accessToken: string;
  refreshToken: string;
}

function formEncode(value: string): string {
  return new URLSearchParams({ value }).toString().slice('value='.length);
}

/**
 * An assistant's back channel. It returns refusals as they came, and sends wrong requests on
 * demand, because its callers show and judge them. A conforming OAuth library does neither.
 */
export class OAuthClient {
  constructor(
    private readonly site: string,
    private readonly credentials: Credentials,
  ) {}

  using(changes: Partial<Credentials>): OAuthClient {
    return new OAuthClient(this.site, { ...this.credentials, ...changes });
  }

  exchange(
    code: string,
    { redirectUri, verifier }: Pick<Authorization, 'redirectUri' | 'verifier'>,
  ): Promise<Reply> {
    return this.post('/oauth/token', [
      ['grant_type', 'authorization_code'],
      ['code', code],
      ['redirect_uri', redirectUri],
      ...(verifier ? [['code_verifier', verifier]] : []),
    ]);
  }

  refresh(refreshToken: string): Promise<Reply> {
    return this.post('/oauth/token', [
      ['grant_type', 'refresh_token'],
      ['refresh_token', refreshToken],
    ]);
  }

  introspect(token: string): Promise<Reply> {
    return this.post('/oauth/introspect', [['token', token]]);
  }

  revoke(token: string): Promise<Reply> {
    return this.post('/oauth/revoke', [['token', token]]);
  }

  userinfo(accessToken: string): Promise<Reply> {
    const headers = { authorization: `Bearer ${accessToken}` };
    return requestSite(new URL('/oauth/userinfo', this.site), { headers });
  }

  post(path: string, fields: string[][]): Promise<Reply> {
    const { clientId, secret, sentIn } = this.credentials;
    const body = new URLSearchParams(fields);
    const headers = new Headers();
    if (secret !== undefined && sentIn === 'basic') {
      headers.set(
        'authorization',
        `Basic ${btoa(`${formEncode(clientId)}:${formEncode(secret)}`)}`,
      );
    } else {
      body.set('client_id', clientId);
      if (secret !== undefined) body.set('client_secret', secret);
    }
    return requestSite(new URL(path, this.site), { method: 'POST', headers, body });
  }
}

/** The tokens in a reply. A refresh may leave out the refresh token, which then stays as it was. */
export function tokensOf({ status, json }: Reply, earlier?: Tokens): Tokens | undefined {
  const accessToken = json.access_token;
  const refreshToken = json.refresh_token ?? earlier?.refreshToken;
  if (status !== 200 || typeof accessToken !== 'string' || typeof refreshToken !== 'string') {
    return undefined;
  }
  return { accessToken, refreshToken };
}

/** The location ids in an introspection reply, or nothing if the token is not active. */
export function locationsOf({ json }: Reply): string[] | undefined {
  if (json.active !== true) return undefined;
  return Array.isArray(json.locations) ? json.locations.map(String) : [];
}
