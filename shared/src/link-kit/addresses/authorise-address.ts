import type { SignedIn } from '../../contract/callables';
import { authoriseRoot, type Assistant } from '../../contract/parts';
import type { SocialProvider } from '../../firebase/client';
import { isRecord } from '../is-record';
import { localeQuery } from '../../contract/choose-language';
import { addressWithCode, readAddressWithCode, type Recipient } from './return-address';

/** Servers refuse much longer addresses, and a reload would then fail. */
const LONGEST_ADDRESS = 6000;
const ORIGIN_ALLOWANCE = 100;
const IN_HISTORY = 'in-history';

/** A sign-in that the server has accepted. */
export interface SignIn {
  reply: SignedIn;
  recipient: Recipient;
  /** The login page's query, to sign in again for the same request. */
  loginSearch: string;
  email?: string;
  provider?: SocialProvider;
}

/** Kept in history state, which a reload preserves and a copied address does not. */
export interface Session extends Pick<SignIn, 'loginSearch' | 'email' | 'provider'> {
  version: 1;
  /** The route's `{url}`. It ties the session to one handle and one request. */
  url: string;
  proof?: string;
  earlierLinks?: SignedIn['earlierLinks'];
  /** Only when they would make the address too long. */
  locations?: SignedIn['locations'];
}

/** What the authorise screen asks the visitor to agree to. */
export interface Authorisation {
  handle: string;
  recipient: Recipient;
  locations: Record<string, unknown>;
  session?: Session;
}

/** The router's `*` stops at a line's end, and JSON leaves these two as they are. */
function asOneLine(json: string): string {
  return json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}

export function authoriseAddress(
  assistant: Assistant,
  { reply, recipient, loginSearch, email, provider }: SignIn,
): { address: string; session: Session } {
  const { code, proof, earlierLinks } = reply;
  const locations = reply.locations ?? {};
  const url = addressWithCode(recipient, code);
  const addressWith = (lastSegment: string): string => {
    const segments = [code, url, lastSegment].map(encodeURIComponent);
    return [authoriseRoot(assistant), ...segments].join('/') + localeQuery(loginSearch);
  };
  const full = addressWith(asOneLine(JSON.stringify(locations)));
  const session: Session = { version: 1, url, proof, earlierLinks, loginSearch, email, provider };
  if (ORIGIN_ALLOWANCE + full.length <= LONGEST_ADDRESS) return { address: full, session };
  return { address: addressWith(IN_HISTORY), session: { ...session, locations } };
}

function parametersOf(pathname: string): string[] {
  try {
    return pathname.replace(/\/$/, '').split('/').slice(3).map(decodeURIComponent);
  } catch {
    return [];
  }
}

function parseLocations(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function isSessionFor(url: string, state: unknown): state is Session {
  return isRecord(state) && state.version === 1 && state.url === url;
}

/**
 * Anyone can write an authorise address, so it counts only if it returns this very handle to a
 * registered address. The session, and with it the proof, applies only to the address it was for.
 */
export function readAuthorisation(
  pathname: string,
  historyState: unknown,
  registered: readonly string[],
): Authorisation | 'damagedAddress' | 'unknownRedirect' {
  const [handle, url, json, ...surplus] = parametersOf(pathname);
  if (!handle || !url || !json || surplus.length > 0) return 'damagedAddress';

  const target = readAddressWithCode(url, registered);
  if (!target) return 'unknownRedirect';
  const { code, ...recipient } = target;
  if (code !== handle) return 'damagedAddress';

  const session = isSessionFor(url, historyState) ? historyState : undefined;
  const locations = json === IN_HISTORY ? session?.locations : parseLocations(json);
  return isRecord(locations) ? { handle, recipient, locations, session } : 'damagedAddress';
}
