import {
  AppClient,
  asObject,
  challengeOf,
  habitsOf,
  summaryOf,
  type Authorization,
} from '@porchlight/local';
import type { Assistant, CallableName, LinkRequest } from '@porchlight/shared/contract';
import { demand } from './demand';
import type { Target } from './target';

type Result = Record<string, unknown>;

async function call(site: string, name: CallableName, data: unknown): Promise<Result> {
  const reply = await new AppClient(site).send(name, data);
  demand('result' in reply.json, `/api/${name} answered ${summaryOf(reply)} with no result`);
  return asObject(reply.json.result);
}

export function requestOf({ clientId, redirectUri, state, verifier }: Authorization): LinkRequest {
  const challenge = verifier && {
    codeChallenge: challengeOf(verifier),
    codeChallengeMethod: 'S256',
  };
  return { clientId, redirectUri, state, ...challenge };
}

/** Makes the login screen's call. It never tries a wrong password, which could lock the account. */
export function submitLogin(
  { site, account }: Target,
  authorization: Authorization,
): Promise<Result> {
  const { assistant } = authorization;
  return call(site, habitsOf(assistant).callables.login, {
    ...account,
    assistant,
    request: requestOf(authorization),
  });
}

export interface SignIn {
  handle: string;
  proof: unknown;
  /** One of the account's locations. With only one chosen, a token that covers more stands out. */
  location: string;
}

export async function signIn(target: Target, authorization: Authorization): Promise<SignIn> {
  const { status, msg, code, proof, locations } = await submitLogin(target, authorization);
  demand(status === 'ok', `the login was refused: ${JSON.stringify(msg)}`);
  const [location] = Object.keys(asObject(locations));
  demand(location, `${target.account.email} has no location that it may link`);
  return { handle: String(code), proof, location };
}

/** Makes the authorise screen's call. The address that it returns is read, and never opened. */
export async function consent(
  { site }: Target,
  assistant: Assistant,
  { handle, proof, location }: SignIn,
): Promise<URL> {
  const payload = { assistant, userId: handle, proof, locations: [location] };
  const { status, msg, redirect } = await call(
    site,
    habitsOf(assistant).callables.consent,
    payload,
  );
  demand(status === 'ok', `the consent was refused: ${JSON.stringify(msg)}`);
  const address = URL.parse(String(redirect));
  demand(address, 'the consent was answered with no address to return to');
  return address;
}
