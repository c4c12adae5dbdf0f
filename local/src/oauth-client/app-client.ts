import {
  accountEmail,
  Fault,
  type CallableName,
  type Callables,
} from '@porchlight/shared/contract';
import { asObject, requestSite, summaryOf, type Reply } from './site-request';

function postJson(url: URL, body: unknown, idToken?: string): Promise<Reply> {
  const headers = {
    'content-type': 'application/json',
    ...(idToken && { authorization: `Bearer ${idToken}` }),
  };
  return requestSite(url, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** Where a password is traded for an ID token: Firebase Auth, or the local site in its place. */
export function signInAddress(apiKey: string, localSite?: string): URL {
  const path = `identitytoolkit.googleapis.com/v1/accounts:signInWithPassword?key=${encodeURIComponent(apiKey)}`;
  return new URL(localSite ? `${localSite}/${path}` : `https://${path}`);
}

/** The maker's app, signed in. */
export class AppClient {
  constructor(
    private readonly site: string,
    private readonly idToken?: string,
  ) {}

  static async signIn(
    site: string,
    at: URL,
    account: { email: string; password: string },
  ): Promise<AppClient> {
    const email = accountEmail(account.email);
    const { json } = await postJson(at, { ...account, email, returnSecureToken: true });
    if (typeof json.idToken === 'string') return new AppClient(site, json.idToken);
    const cause = json.mfaPendingCredential
      ? 'it has a second factor'
      : asObject(json.error).message;
    throw new Fault(`${email} could not sign in as the app would (${String(cause)})`);
  }

  send(name: CallableName, data: unknown): Promise<Reply> {
    return postJson(new URL(`/api/${name}`, this.site), { data }, this.idToken);
  }

  /** A refusal is thrown. */
  async call<Name extends CallableName>(
    name: Name,
    data: Callables[Name]['payload'],
  ): Promise<Extract<Callables[Name]['reply'], { status: 'ok' }>> {
    const reply = await this.send(name, data);
    const { status, msg } = asObject(reply.json.result);
    if (status !== 'ok') throw new Fault(`${name} answered: ${String(msg ?? summaryOf(reply))}`);
    return reply.json.result as Extract<Callables[Name]['reply'], { status: 'ok' }>;
  }
}
