import type { Tokens } from '@porchlight/functions';
import { DEMO_PROJECT } from '@porchlight/shared/config';
import type {
  Assistant,
  Consented,
  LinkRequest,
  Refusal,
  Shown,
  SignedIn,
} from '@porchlight/shared/contract';
import { DEMO_SIGN_IN, demoSecret } from '../accounts/demo-accounts';

type ByAssistant = Record<'alexa' | 'google', string> & Record<Assistant, string>;

export const REDIRECTS: ByAssistant = {
  alexa: 'https://pitangui.amazon.com/api/skill/link/M0DEMOVENDOR',
  google: 'https://oauth-redirect.googleusercontent.com/r/demo-porchlight',
  ifttt: 'https://ifttt.example/callback',
};
export const SECOND_REDIRECTS: ByAssistant = {
  alexa: 'https://layla.amazon.com/api/skill/link/M0DEMOVENDOR',
  google: 'https://oauth-redirect-sandbox.googleusercontent.com/r/demo-porchlight',
};
const LOGINS: ByAssistant = { alexa: 'thirdPartyLogin', google: 'googleAssistantLoginWithEmail' };
const CONSENTS: ByAssistant = {
  alexa: 'updateAlexLocationsCall',
  google: 'updateGoogleAssistantLocationsCall',
};

type Either<Success> = Omit<Success, 'status'> & Omit<Refusal, 'status'> & { status: string };
type Fields = Record<string, string>;

export interface Reply<Body = Record<string, unknown>> {
  status: number;
  headers: Headers;
  body: Body;
}

export interface LinkOptions {
  assistant?: Assistant;
  email?: string;
  password?: string;
  /** Null makes a bare login. */
  request?: Partial<LinkRequest> | null;
  locations?: string[];
  forwardedFor?: string;
  shown?: Shown;
}

/** Plays the screens, the assistants and the identity console, over HTTP. */
export class LinkClient {
  constructor(readonly origin: string) {}

  async send<Body = Record<string, unknown>>(
    path: string,
    init?: RequestInit,
  ): Promise<Reply<Body>> {
    const response = await fetch(this.origin + path, init);
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  postJson<Body>(path: string, body: unknown, headers?: Fields): Promise<Reply<Body>> {
    const all = { 'Content-Type': 'application/json', ...headers };
    return this.send(path, { method: 'POST', headers: all, body: JSON.stringify(body) });
  }

  async call<Result>(name: string, data: unknown, headers?: Fields): Promise<Either<Result>> {
    const reply = await this.postJson<{ result: Either<Result> }>(
      `/api/${name}`,
      { data },
      headers,
    );
    if (reply.status !== 200) throw new Error(`${name} answered ${reply.status}`);
    return reply.body.result;
  }

  login(options: LinkOptions = {}): Promise<Either<SignedIn>> {
    const { assistant = 'alexa', request, forwardedFor } = options;
    const { email = DEMO_SIGN_IN.email, password = DEMO_SIGN_IN.password } = options;
    const full =
      request === null ? undefined : { redirectUri: REDIRECTS[assistant], state: 's', ...request };
    const headers = forwardedFor ? { 'X-Forwarded-For': forwardedFor } : undefined;
    return this.call(
      LOGINS[assistant] ?? 'assistantLogin',
      { assistant, email, password, request: full, shown: options.shown },
      headers,
    );
  }

  consent(
    { code, proof }: { code: string; proof?: string },
    { assistant = 'alexa', locations = ['home'] }: LinkOptions = {},
  ): Promise<Either<Consented>> {
    return this.call(CONSENTS[assistant] ?? 'assistantConsent', {
      assistant,
      userId: code,
      proof,
      locations,
    });
  }

  async code(options?: LinkOptions): Promise<string> {
    const { redirect, msg } = await this.consent(await this.login(options), options);
    if (!redirect) throw new Error(`No code was issued: ${msg}`);
    return new URL(redirect).searchParams.get('code')!;
  }

  oauth<Body = Record<string, unknown>>(
    endpoint: string,
    client: string,
    fields: Fields,
  ): Promise<Reply<Body>> {
    const body = new URLSearchParams({
      client_id: client,
      client_secret: demoSecret(client),
      ...fields,
    });
    return this.send(`/oauth/${endpoint}`, { method: 'POST', body });
  }

  exchange(code: string, fields?: Fields, assistant: Assistant = 'alexa'): Promise<Reply<Tokens>> {
    const grant = { grant_type: 'authorization_code', code, redirect_uri: REDIRECTS[assistant]! };
    return this.oauth('token', assistant, { ...grant, ...fields });
  }

  async link(options?: LinkOptions): Promise<Tokens> {
    const { status, body } = await this.exchange(await this.code(options), {}, options?.assistant);
    if (status !== 200) throw new Error(`The exchange answered ${status}`);
    return body;
  }

  refresh(
    { refresh_token }: Pick<Tokens, 'refresh_token'>,
    client = 'alexa',
  ): Promise<Reply<Tokens>> {
    return this.oauth('token', client, { grant_type: 'refresh_token', refresh_token });
  }

  async introspect({ access_token: token }: Pick<Tokens, 'access_token'>, client = 'device-cloud') {
    return (await this.oauth('introspect', client, { token })).body;
  }

  /** Calls Firebase Auth as an app does, or with `admin` as its console does. */
  async auth(method: string, body: object, { admin = false } = {}): Promise<Fields> {
    const path = admin ? `projects/${DEMO_PROJECT}/accounts:${method}` : `accounts:${method}?key=k`;
    const headers = admin ? { Authorization: 'Bearer owner' } : undefined;
    const reply = await this.postJson<Fields>(
      `/identitytoolkit.googleapis.com/v1/${path}`,
      body,
      headers,
    );
    if (reply.status !== 200) throw new Error(`${method}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  /** What Firebase gives a browser that returns from Google or Apple. */
  socialSignIn(providerId: string, sub: string): Promise<Fields> {
    const postBody = new URLSearchParams({ providerId, id_token: JSON.stringify({ sub }) });
    return this.auth('signInWithIdp', { requestUri: 'http://localhost', postBody: `${postBody}` });
  }

  async lastSms(phone: string): Promise<Fields> {
    const { body } = await this.send<{ verificationCodes: Fields[] }>(
      `/emulator/v1/projects/${DEMO_PROJECT}/verificationCodes`,
    );
    return body.verificationCodes.findLast(({ phoneNumber }) => phoneNumber === phone)!;
  }

  updateUser(localId: string, changes: object): Promise<Fields> {
    return this.auth('update', { localId, ...changes }, { admin: true });
  }
}

/** Accounts for an `--accounts` file. Each owns the location of its own name. */
export function accountsFor(names: string[], more: (name: string) => object = () => ({})) {
  const { password } = DEMO_SIGN_IN;
  const locations = names.map((name) => [name, { name, userDetails: { [name]: { role: 1 } } }]);
  return {
    users: names.map((name) => ({
      uid: name,
      email: `${name}@example.com`,
      password,
      ...more(name),
    })),
    locations: Object.fromEntries(locations),
  };
}

/** Links as one of `accountsFor`'s users. */
export function as(name: string): LinkOptions {
  return { email: `${name}@example.com`, locations: [name] };
}
